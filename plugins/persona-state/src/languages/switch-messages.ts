// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/switch-messages.ts'
import ja from './ja/switch-messages.ts'
import zh from './zh/switch-messages.ts'

export const switchMessages = translated<typeof en>({ en, ja, zh })
