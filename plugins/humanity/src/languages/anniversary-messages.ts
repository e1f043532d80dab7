// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/anniversary-messages.ts'
import ja from './ja/anniversary-messages.ts'
import zh from './zh/anniversary-messages.ts'

export const anniversaryMessages = translated<typeof en>({ en, ja, zh })
