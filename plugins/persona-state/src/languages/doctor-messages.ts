// Written by `pnpm run sync`, from the files of `en/`.
import { translated } from '@persona-core/text/messages'
import en from './en/doctor-messages.ts'
import ja from './ja/doctor-messages.ts'
import zh from './zh/doctor-messages.ts'

export const doctorMessages = translated<typeof en>({ en, ja, zh })
