// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/in-chat-messages.ts'
import ja from './ja/in-chat-messages.ts'
import zh from './zh/in-chat-messages.ts'

export const inChatMessages = translated<typeof en>({ en, ja, zh })
