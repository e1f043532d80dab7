// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/notes-messages.ts'
import ja from './ja/notes-messages.ts'
import zh from './zh/notes-messages.ts'

export const notesMessages = translated<typeof en>({ en, ja, zh })
