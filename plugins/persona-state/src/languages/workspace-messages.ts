// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/workspace-messages.ts'
import ja from './ja/workspace-messages.ts'
import zh from './zh/workspace-messages.ts'

export const workspaceMessages = translated<typeof en>({ en, ja, zh })
