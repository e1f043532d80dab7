// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/mood-messages.ts'
import ja from './ja/mood-messages.ts'
import zh from './zh/mood-messages.ts'

export const moodMessages = translated<typeof en>({ en, ja, zh })
