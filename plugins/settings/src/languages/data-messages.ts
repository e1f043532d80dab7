// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/data-messages.ts'
import ja from './ja/data-messages.ts'
import zh from './zh/data-messages.ts'

export const dataMessages = translated<typeof en>({ en, ja, zh })
