// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/status-messages.ts'
import ja from './ja/status-messages.ts'
import zh from './zh/status-messages.ts'

export const statusMessages = translated<typeof en>({ en, ja, zh })
