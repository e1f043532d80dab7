import type { FieldChange, ReplyStyle } from '@persona-core/schema'
import type { Language } from '@persona-core/text/languages'
import type { PersonaRevision } from 'dsh-persona-core-state'
import type { Assignment } from './editing/assignment.ts'
import type { Checked, Draft, PersonaView, Saved } from './editing/drafts.ts'
import type { Snapshots } from './editing/snapshots.ts'
import type { ImportPreview } from './import/index.ts'
import type { Proposal } from './proposals/pending.ts'
import type { StyleView } from './reply-style.ts'
import type { Answers, SetupQuestion } from './setup/answers.ts'
import type { PersonaDraft, SetupDraft } from './setup/draft.ts'
import type { Starter } from './setup/index.ts'

export type {
  Answers,
  Checked,
  Draft,
  ImportPreview,
  PersonaView,
  Proposal,
  SetupDraft,
  SetupQuestion,
  Starter,
  StyleView,
}

type Changes = readonly FieldChange[]
type InLanguage = Pick<Answers, 'language'>

/** What the page may call, as `[input, output]`. */
export interface SettingsActions {
  'persona.read': [object, PersonaView]
  'persona.check': [Draft & { base?: string }, Checked]
  'persona.save': [Draft & { revision: string }, Saved]
  'persona.editorScript': [object, string]
  'persona.set': [Assignment, Changes]
  'persona.history': [object, readonly PersonaRevision[]]
  'persona.undo': [{ id?: number }, Changes]
  'persona.previewReset': [object, Changes]
  'persona.reset': [InLanguage, { setAside?: string }]
  'snapshot.list': [object, Snapshots]
  'snapshot.save': [{ name: string }, Snapshots]
  'snapshot.delete': [{ name: string }, Snapshots]
  'snapshot.restore': [{ name: string }, Changes]
  'proposal.list': [object, readonly Proposal[]]
  'proposal.confirm': [{ id?: string }, Changes]
  'proposal.discard': [{ id?: string }, number]
  'setup.starters': [InLanguage, readonly Starter[]]
  /** The input only has the page ask again when its own language changes. */
  'setup.language': [{ page: Language }, Language]
  'setup.questions': [InLanguage, readonly SetupQuestion[]]
  'setup.draft': [Answers, SetupDraft]
  'setup.redraft': [{ text: string; answers: Answers }, PersonaDraft]
  'import.preview': [{ base64: string }, ImportPreview | null]
  'style.read': [object, StyleView]
  'style.set': [{ scope: 'workspace' | 'session'; target?: string; style: ReplyStyle }, StyleView]
}
