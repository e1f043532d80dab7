// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/prompt-messages.ts'
import ja from './ja/prompt-messages.ts'
import zh from './zh/prompt-messages.ts'

export const promptMessages = translated<typeof en>({ en, ja, zh })
