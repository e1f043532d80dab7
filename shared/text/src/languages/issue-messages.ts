// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/issue-messages.ts'
import ja from './ja/issue-messages.ts'
import zh from './zh/issue-messages.ts'

export const issueMessages = translated<typeof en>({ en, ja, zh })
