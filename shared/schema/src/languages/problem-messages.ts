// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/problem-messages.ts'
import ja from './ja/problem-messages.ts'
import zh from './zh/problem-messages.ts'

export const problemMessages = translated<typeof en>({ en, ja, zh })
