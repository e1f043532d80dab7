// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/import-messages.ts'
import ja from './ja/import-messages.ts'
import zh from './zh/import-messages.ts'

export const importMessages = translated<typeof en>({ en, ja, zh })
