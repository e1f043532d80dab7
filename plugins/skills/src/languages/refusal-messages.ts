// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/refusal-messages.ts'
import ja from './ja/refusal-messages.ts'
import zh from './zh/refusal-messages.ts'

export const refusalMessages = translated<typeof en>({ en, ja, zh })
