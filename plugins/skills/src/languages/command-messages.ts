// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/command-messages.ts'
import ja from './ja/command-messages.ts'
import zh from './zh/command-messages.ts'

export const commandMessages = translated<typeof en>({ en, ja, zh })
