// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/tone-messages.ts'
import ja from './ja/tone-messages.ts'
import zh from './zh/tone-messages.ts'

export const toneMessages = translated<typeof en>({ en, ja, zh })
