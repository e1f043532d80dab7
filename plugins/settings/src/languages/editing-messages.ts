// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/editing-messages.ts'
import ja from './ja/editing-messages.ts'
import zh from './zh/editing-messages.ts'

export const editingMessages = translated<typeof en>({ en, ja, zh })
