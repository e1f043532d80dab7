// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/catch-up-messages.ts'
import ja from './ja/catch-up-messages.ts'
import zh from './zh/catch-up-messages.ts'

export const catchUpMessages = translated<typeof en>({ en, ja, zh })
