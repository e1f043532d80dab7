// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/merge-messages.ts'
import ja from './ja/merge-messages.ts'
import zh from './zh/merge-messages.ts'

export const mergeMessages = translated<typeof en>({ en, ja, zh })
