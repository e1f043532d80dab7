// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/setup-messages.ts'
import ja from './ja/setup-messages.ts'
import zh from './zh/setup-messages.ts'

export const setupMessages = translated<typeof en>({ en, ja, zh })
