// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/background-messages.ts'
import ja from './ja/background-messages.ts'
import zh from './zh/background-messages.ts'

export const backgroundMessages = translated<typeof en>({ en, ja, zh })
