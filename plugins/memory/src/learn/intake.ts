import { randomUUID } from 'node:crypto'
import { maskSecrets } from '@persona-core/secrets'
import * as v from 'valibot'
import { DAY } from '../recall/label.ts'
import { type Entry, Text } from '../store/format.ts'
import type { Ledger } from '../store/ledger.ts'
import {
  appliesIn,
  type Changes,
  idFrom,
  isThread,
  lastHeard,
  MAX_KEYWORD,
  MAX_KEYWORDS,
  type Memory,
} from '../store/memory.ts'
import { areOpposed, isNaming, plain, restates } from './likeness.ts'

export type Draft = Omit<Memory, 'id' | 'createdAt'>

export interface Taken {
  readonly memory: Memory
  /** False when it was known already. */
  readonly added: boolean
  readonly replaced: readonly Memory[]
}

/** Masks a memory's words, and bounds them. Every way in passes through here. */
export function cleaned<T extends Pick<Memory, 'text' | 'keywords'>>(memory: T): T {
  const keywords = [...new Set(memory.keywords?.map((word) => maskSecrets(word).trim()))]
    .filter((word) => word !== '' && word.length <= MAX_KEYWORD)
    .slice(0, MAX_KEYWORDS)
  const text = v.parse(Text, maskSecrets(v.parse(Text, memory.text)))
  return { ...memory, text, keywords: keywords.length > 0 ? keywords : undefined }
}

const isAboutUser = ({ kind }: Draft) => kind === 'user' || kind === 'relationship'

/** Gathers the entries of one write, so that all of them happen or none does. */
export class Intake {
  readonly entries: Entry[] = []
  readonly #ledger: Ledger
  readonly #now: number
  readonly #job: string | undefined
  readonly #added: Memory[] = []

  constructor(ledger: Ledger, now: number, job?: string) {
    this.#ledger = ledger
    this.#now = now
    this.#job = job
  }

  /** Adds a memory, unless it is known. The line that holds the new fact is the one that retires the old. */
  take(raw: Draft, at = this.#now): Taken {
    const draft = cleaned(raw)
    const similar = this.#similarTo(draft)
    const named = (draft.supersedes ?? []).flatMap((id) => this.#ledger.get(id) ?? [])
    const known = similar.find(
      (memory) =>
        !memory.closedAt &&
        (named.length === 0 || memory.workspace === draft.workspace) &&
        (plain(memory.text) === plain(draft.text) ||
          (draft.source.how === 'distilled' && named.length === 0 && restates(draft.text, memory.text))),
    )
    const stale = [
      ...named.map((memory) => this.#ledger.latestOf(memory)),
      ...this.#contradicted(draft, similar),
    ]
    const replaced = [...new Set(stale)].filter((memory) => memory !== known)
    const inherited = {
      supersedes: replaced.length > 0 ? replaced.map(({ id }) => id) : undefined,
      pinned: draft.pinned || replaced.some(({ pinned }) => pinned) || undefined,
      topic: draft.topic ?? replaced.find(({ topic }) => topic)?.topic,
    }
    if (known && (draft.topic === undefined || known.topic === draft.topic)) {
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

  close(memory: Memory): void {
    if (isThread(memory) && !memory.closedAt)
      this.update(memory, { closedAt: new Date(this.#now).toISOString() })
  }

  update(memory: Memory, changes: Changes): void {
    this.entries.push({ update: memory.id, ...changes, job: this.#job })
  }

  #renew(known: Memory, draft: Draft, { supersedes, pinned }: Changes): void {
    // What was learned in a workspace alone leaves no trace on a memory that goes further.
    if (draft.workspace !== undefined && known.workspace === undefined) return
    this.confirm(known)
    if (supersedes || (pinned && !known.pinned))
      this.update(known, { supersedes, pinned: pinned ?? known.pinned })
    if (draft.keywords && !known.keywords) this.update(known, { keywords: draft.keywords })
  }

  #similarTo(draft: Draft): Memory[] {
    const comparable = (memory: Memory) =>
      appliesIn(memory, draft.workspace) &&
      memory.kind !== 'portrait' &&
      (memory.kind === 'self') === (draft.kind === 'self') &&
      !draft.supersedes?.some((id) => id === memory.id && draft.source.how === 'said') &&
      this.#ledger.isCurrent(memory)
    if (draft.kind === 'portrait') return []
    const hits = this.#ledger.index.search(draft.text, 10, comparable)
    return [...hits.map(({ memory }) => memory), ...this.#added.filter(comparable)]
  }

  /** The two commonest changes of fact are noticed without a model, so that saving by hand gets them right too. */
  #contradicted(draft: Draft, similar: readonly Memory[]): Memory[] {
    if (!isAboutUser(draft)) return []
    const replaceable = (memory: Memory) =>
      memory.workspace === draft.workspace &&
      isAboutUser(memory) &&
      // Replacing a pin would pin the new text, which the model may not do.
      !(memory.pinned && draft.source.how === 'tool')
    if (!isNaming(draft.text))
      return similar.filter((memory) => replaceable(memory) && areOpposed(draft.text, memory.text))
    return [...this.#ledger.current(replaceable), ...this.#added.filter(replaceable)].filter(({ text }) =>
      isNaming(text),
    )
  }

  #freshId(): string {
    const id = idFrom(randomUUID())
    return this.#ledger.get(id) ? this.#freshId() : id
  }
}
