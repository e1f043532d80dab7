// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/mood-word-messages.ts'
import ja from './ja/mood-word-messages.ts'
import zh from './zh/mood-word-messages.ts'

export const moodWordMessages = translated<typeof en>({ en, ja, zh })
