// The rules of provenance and scope. Every new memory passes through `admit`, whoever writes it.

import { maskSecrets } from '@persona-core/secrets'
import * as v from 'valibot'
import { messages } from '../languages/messages.ts'
import { Text } from './format.ts'
import { isObservation, isPersonalKind, MAX_KEYWORD, MAX_KEYWORDS, type Memory } from './memory.ts'
import { type Place, type Scope, soundsSensitive, touchesWork, workspaceFor } from './scope.ts'
import { soundsLikeWorkHabit, soundsPersonal } from './wording.ts'

/** A memory before it has an id and a date. */
export type NewMemory = Omit<Memory, 'id' | 'createdAt'>

/** What a writer proposes. It says where the words were said, and `admit` decides where they apply. */
export interface Draft extends Omit<NewMemory, 'workspace' | 'saidIn' | 'proposedKind'> {
  /** Absent for what belongs to no workspace, such as a portrait. */
  readonly place?: Place
  /** The scope that the user stated, if any. */
  readonly scope?: Scope
  /** It holds a command that was seen to work. */
  readonly seenToWork?: boolean
}

/** Masks the secrets in a memory's words, and refuses or drops words past their limits. */
export function maskAndBound<T extends Pick<Memory, 'text' | 'keywords'>>(memory: T): T {
  const keywords = [...new Set(memory.keywords?.map((word) => maskSecrets(word).trim()))]
    .filter((word) => word !== '' && word.length <= MAX_KEYWORD)
    .slice(0, MAX_KEYWORDS)
  const text = v.parse(Text, maskSecrets(v.parse(Text, memory.text)))
  return { ...memory, text, keywords: keywords.length > 0 ? keywords : undefined }
}

/** An observation is a fact of its workspace, whatever it was offered as. It can pin and schedule nothing. */
function asObservation(memory: NewMemory, place: Place | undefined): NewMemory {
  if (!place) throw new Error(messages().editing.observationNeedsWorkspace)
  const kind = memory.kind === 'thread' ? 'thread' : 'project'
  return {
    ...memory,
    kind,
    workspace: place.workspace,
    proposedKind: kind === memory.kind ? undefined : memory.kind,
    personal: memory.personal ?? ((isPersonalKind(memory.kind) && memory.kind !== 'self') || undefined),
    pinned: undefined,
    remind: undefined,
    topic: undefined,
  }
}

/** The memory that a draft may become. */
export function admit({ place, scope, seenToWork: _, ...draft }: Draft): NewMemory {
  const memory = maskAndBound(draft)
  const isAboutWork =
    soundsLikeWorkHabit(memory.text) || (place !== undefined && touchesWork(memory.text, place.workspace))
  // What she says of herself is a taste or a piece of her past. A way of working is the user's to decide.
  const isHerHabit = memory.kind === 'self' && memory.author !== 'user' && !memory.topic && isAboutWork
  if (isObservation(memory) || isHerHabit) return asObservation(memory, place)

  const workspace = place && workspaceFor(memory, place, scope)
  if (!memory.remind) return { ...memory, workspace }
  // One word of work does not make a private errand fit for a shared screen: "file my tax return".
  const isOnlyWork = isAboutWork && !soundsPersonal(memory.text) && !soundsSensitive(memory.text)
  return {
    ...memory,
    kind: 'plan',
    workspace,
    saidIn: workspace === undefined ? place?.workspace : undefined,
    personal: memory.personal ?? (isOnlyWork ? false : undefined),
  }
}
