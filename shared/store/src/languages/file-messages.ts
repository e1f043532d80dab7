// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/file-messages.ts'
import ja from './ja/file-messages.ts'
import zh from './zh/file-messages.ts'

export const fileMessages = translated<typeof en>({ en, ja, zh })
