// What the user types into commands and pages, each with a plain message for a wrong value.

import { LANGUAGES } from '@persona-core/text'
import * as v from 'valibot'
import { editingMessages } from '../languages/editing-messages.ts'

export const textUpTo = (limit: number) =>
  v.pipe(
    v.string(),
    v.maxLength(limit, () => editingMessages().tooLong(limit)),
  )

export const nameUpTo = (limit: number) =>
  v.pipe(
    textUpTo(limit),
    v.trim(),
    v.nonEmpty(() => editingMessages().required),
  )

export const LanguageChoice = v.picklist(LANGUAGES, () => editingMessages().notOneOf(LANGUAGES.join(', ')))
