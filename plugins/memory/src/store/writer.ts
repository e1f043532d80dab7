import { randomUUID } from 'node:crypto'
import { admit, type Draft, type NewMemory } from './admission.ts'
import type { Entry } from './format.ts'
import { type Changes, DAY, idFrom, isObservation, isThread, lastHeard, type Memory } from './memory.ts'
import type { MemoryStore } from './memory-store.ts'
import { areOpposed, isNaming, normalizedText, restates } from './similarity.ts'

export interface SaveResult {
  readonly memory: Memory
  /** False when it was known already. */
  readonly added: boolean
  readonly replaced: readonly Memory[]
}

const isAboutUser = ({ kind }: NewMemory) => kind === 'user' || kind === 'relationship'

/** An observation can correct little but another one, and only the user's own words can take the place of a rule. */
function mayReplace(draft: NewMemory, old: Memory, seenToWork = false): boolean {
  // The exact command is better than anyone's vaguer note on the project, unless the user pinned that.
  const isOutdone = seenToWork && old.kind === 'project' && !old.pinned
  if (isObservation(draft)) return (isObservation(old) || isOutdone) && old.workspace === draft.workspace
  return draft.author === 'user' || (old.kind !== 'rule' && !old.remind)
}

/** The draft says what an open memory does. Two reminders with the same words and different dates are two. */
function repeats(draft: NewMemory, memory: Memory, isCorrection: boolean): boolean {
  if (memory.closedAt || (draft.due && memory.due && draft.due !== memory.due)) return false
  if (normalizedText(memory.text) === normalizedText(draft.text)) return true
  return draft.source.how === 'distilled' && !isCorrection && restates(draft.text, memory.text)
}

/** The same words say more this time: the user vouches for them, or they gain a topic, a date or a rule's force. */
function addsTo(known: Memory, draft: NewMemory): boolean {
  if (!mayReplace(draft, known)) return false
  const gains = (field: 'topic' | 'due' | 'remind') =>
    draft[field] !== undefined && draft[field] !== known[field]
  return (
    (isObservation(known) && !isObservation(draft)) ||
    (draft.kind === 'rule' && known.kind !== 'rule') ||
    gains('topic') ||
    gains('due') ||
    gains('remind')
  )
}

/** Gathers the entries of one write, so that all of them happen or none does. */
export class MemoryWriter {
  readonly entries: Entry[] = []
  readonly #store: MemoryStore
  readonly #now: number
  readonly #job: string | undefined
  readonly #added: Memory[] = []

  constructor(store: MemoryStore, now: number, job?: string) {
    this.#store = store
    this.#now = now
    this.#job = job
  }

  /** Adds a memory, unless it is known. The line that holds the new fact is the one that retires the old. */
  add(proposed: Draft, at = this.#now): SaveResult {
    const draft = admit(proposed)
    const similar = this.#similarTo(draft, proposed.place?.workspace)
    const named = (draft.supersedes ?? []).flatMap((id) => this.#store.get(id) ?? [])
    const repeated = similar.filter((memory) => repeats(draft, memory, named.length > 0))
    const known = repeated.find(
      ({ workspace }) => workspace === draft.workspace || (workspace === undefined && named.length === 0),
    )
    const stale = [
      ...named.map((memory) => this.#store.latestOf(memory)),
      // What was kept for this workspace, and now holds everywhere, need not be kept twice.
      ...repeated.filter(({ workspace }) => workspace !== undefined && draft.workspace === undefined),
      ...this.#contradicted(draft, similar),
    ]
    const replaced = [...new Set(stale)].filter(
      (memory) => memory !== known && mayReplace(draft, memory, proposed.seenToWork),
    )
    const inherited = {
      supersedes: replaced.length > 0 ? replaced.map(({ id }) => id) : undefined,
      pinned: draft.pinned || replaced.some(({ pinned }) => pinned) || undefined,
      topic: draft.topic ?? replaced.find(({ topic }) => topic)?.topic,
    }
    if (known && !addsTo(known, draft)) {
      this.#renew(known, draft, inherited)
      return { memory: known, added: false, replaced }
    }
    if (known) inherited.supersedes = [...(inherited.supersedes ?? []), known.id]
    const memory = { id: this.#freshId(), ...draft, ...inherited, createdAt: new Date(at).toISOString() }
    this.#added.push(memory)
    this.entries.push(memory)
    return { memory, added: true, replaced }
  }

  /** Once a day is enough to keep a memory fresh. */
  confirm(memory: Memory): void {
    if (this.#now - lastHeard(memory) >= DAY)
      this.update(memory, { confirmedAt: new Date(this.#now).toISOString() })
  }

  /** Counts a day on which a memory was recalled. Counting days keeps the file from growing with every turn. */
  noteUsed(memory: Memory): void {
    if (memory.usedAt === undefined || this.#now - Date.parse(memory.usedAt) >= DAY)
      this.update(memory, { uses: (memory.uses ?? 0) + 1, usedAt: new Date(this.#now).toISOString() })
  }

  close(memory: Memory): void {
    if (isThread(memory) && !memory.closedAt)
      this.update(memory, { closedAt: new Date(this.#now).toISOString() })
  }

  update(memory: Memory, changes: Changes): void {
    this.entries.push({ update: memory.id, ...changes, job: this.#job })
  }

  #renew(known: Memory, draft: NewMemory, { supersedes, pinned }: Changes): void {
    // What was learned in a workspace alone leaves no trace on a memory that goes further.
    if (draft.workspace !== undefined && known.workspace === undefined) return
    this.confirm(known)
    if (supersedes || (pinned && !known.pinned))
      this.update(known, { supersedes, pinned: pinned ?? known.pinned })
    if (draft.keywords && !known.keywords) this.update(known, { keywords: draft.keywords })
  }

  #similarTo(draft: NewMemory, here: string | undefined): Memory[] {
    const comparable = (memory: Memory) =>
      (memory.workspace === undefined || memory.workspace === here) &&
      memory.kind !== 'portrait' &&
      (memory.kind === 'self') === (draft.kind === 'self') &&
      !draft.supersedes?.some(
        (id) => id === memory.id && (draft.source.edited || draft.source.how === 'said'),
      ) &&
      this.#store.isCurrent(memory)
    if (draft.kind === 'portrait') return []
    const hits = this.#store.index.search(draft.text, 10, comparable)
    return [...hits.map(({ memory }) => memory), ...this.#added.filter(comparable)]
  }

  /** The two commonest changes of fact are noticed without a model, so that saving by hand gets them right too. */
  #contradicted(draft: NewMemory, similar: readonly Memory[]): Memory[] {
    if (!isAboutUser(draft)) return []
    const replaceable = (memory: Memory) =>
      memory.workspace === draft.workspace &&
      isAboutUser(memory) &&
      // Replacing a pin would pin the new text, which the model may not do.
      !(memory.pinned && draft.source.how === 'tool')
    if (!isNaming(draft.text))
      return similar.filter((memory) => replaceable(memory) && areOpposed(draft.text, memory.text))
    return [...this.#store.current(replaceable), ...this.#added.filter(replaceable)].filter(({ text }) =>
      isNaming(text),
    )
  }

  #freshId(): string {
    const id = idFrom(randomUUID())
    return this.#store.get(id) ? this.#freshId() : id
  }
}
