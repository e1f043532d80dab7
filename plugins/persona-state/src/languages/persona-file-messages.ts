// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/persona-file-messages.ts'
import ja from './ja/persona-file-messages.ts'
import zh from './zh/persona-file-messages.ts'

export const personaFileMessages = translated<typeof en>({ en, ja, zh })
