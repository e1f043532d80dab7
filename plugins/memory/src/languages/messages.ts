// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/messages.ts'
import ja from './ja/messages.ts'
import zh from './zh/messages.ts'

export const messages = translated<typeof en>({ en, ja, zh })
