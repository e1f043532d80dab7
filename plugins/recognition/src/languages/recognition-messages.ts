// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/recognition-messages.ts'
import ja from './ja/recognition-messages.ts'
import zh from './zh/recognition-messages.ts'

export const recognitionMessages = translated<typeof en>({ en, ja, zh })
