// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/in-chat-text.ts'
import ja from './ja/in-chat-text.ts'
import zh from './zh/in-chat-text.ts'

export const inChatText: Record<Language, typeof en> = { en, ja, zh }
