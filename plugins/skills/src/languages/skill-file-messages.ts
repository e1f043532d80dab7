// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/skill-file-messages.ts'
import ja from './ja/skill-file-messages.ts'
import zh from './zh/skill-file-messages.ts'

export const skillFileMessages = translated<typeof en>({ en, ja, zh })
