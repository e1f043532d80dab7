// Written by `pnpm run sync`, from the files of `en/`.
import type { Language } from '@persona-core/text/languages'
import en from './en/workspaces-text.ts'
import ja from './ja/workspaces-text.ts'
import zh from './zh/workspaces-text.ts'

export const workspacesText: Record<Language, typeof en> = { en, ja, zh }
