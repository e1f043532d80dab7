// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/appearance-messages.ts'
import ja from './ja/appearance-messages.ts'
import zh from './zh/appearance-messages.ts'

export const appearanceMessages = translated<typeof en>({ en, ja, zh })
