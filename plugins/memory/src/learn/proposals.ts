// Stores what the model proposes. The model judges meaning; this checks only what it cannot know or be trusted
// with: whose words it was, what is private, and what the user has changed since.
import { holdsMemory } from '@persona-core/text'
import type { Policy, Refusal, Review, ReviewedTurn } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { searchTextOf } from '../search/word-index.ts'
import {
  broadened,
  CONTENT_WORD_WEIGHT,
  weightedWordsOf,
  weightFound,
  weightShared,
} from '../search/words.ts'
import { admit, type Draft, type NewMemory } from '../store/admission.ts'
import { isForgottenTurn, wasForgotten } from '../store/forgotten.ts'
import { isObservation, isPersonal, isPersonalKind, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { areOpposed, isNaming, normalizedText } from '../store/similarity.ts'
import { MemoryWriter } from '../store/writer.ts'
import { type Distilled, Proposal } from './distil-question.ts'
import type { Dropped, DropReason } from './dropped.ts'
import { cameFrom } from './known-memories.ts'
import { chosen } from './numbered.ts'
import { hasLapsed } from './past-turns.ts'
import { type Provenance, provenanceOf, type TurnWords, wordsNotIn, workingCommandsIn } from './provenance.ts'

/** Far more than a few turns ever hold. It stops a model that has lost its way from flooding the store. */
const MOST_PROPOSALS = 24

const REASON_FOR: Record<Refusal, DropReason> = {
  'not the user': 'not-the-user',
  private: 'private',
  confidential: 'private',
  paused: 'private',
  off: 'private',
  subagent: 'private',
}

/** What the model was shown. */
interface Shown {
  readonly review: Review
  readonly turns: readonly TurnWords[]
  readonly known: readonly Memory[]
}

function draftOf(
  proposal: Proposal,
  { author, words: { turn } }: Provenance,
  review: Review,
  now: number,
): Draft {
  const { text, kind, importance, keywords, scope, due, remind, sensitive } = proposal
  // The model can mark anything as personal, but can clear the mark only from a plan, which may be about work.
  const personal =
    kind === 'plan' ? proposal.personal !== false : isPersonalKind(kind) || proposal.personal === true
  return {
    kind,
    text,
    author,
    importance,
    keywords,
    keywordsAt: keywords.length > 0 ? new Date(now).toISOString() : undefined,
    place: review,
    scope: author === 'user' ? scope : undefined,
    due,
    remind: remind || undefined,
    personal: personal === isPersonalKind(kind) ? undefined : personal,
    sensitive: sensitive || undefined,
    source: { how: 'distilled', session: turn.session, turn: turn.turn, job: review.id },
  }
}

/** The turn holds none of the text's words but those that the known memory has too: she only recalled it. */
function isRecalled(text: string, known: Memory, words: TurnWords): boolean {
  if (workingCommandsIn(text, [words]).some((command) => !known.text.includes(command))) return false
  const news = wordsNotIn(weightedWordsOf(text), broadened(weightedWordsOf(known.text)))
  return [words.user, words.outside, words.persona].every(
    (source) => weightFound(news, source) < CONTENT_WORD_WEIGHT,
  )
}

/** A wrong number in the answer must not cost a memory that has nothing to do with it. */
function isSameMatter(memory: NewMemory, old: Memory, { user }: TurnWords): boolean {
  if ((old.kind === 'self') !== (memory.kind === 'self')) return false
  if ((old.kind === 'rule' || old.remind) && memory.kind !== old.kind) return false
  // "Never call me sir" says nothing against the user's name.
  if (memory.kind === 'rule' && isNaming(old.text) && !isNaming(memory.text)) return false
  const about = (one: NewMemory) => broadened(weightedWordsOf([one.text, ...(one.keywords ?? [])].join('\n')))
  const [fresh, stale] = [about(memory), about(old)]
  // Broader words weigh nothing, so they are looked for by name.
  const sharesWord = [...stale.words.keys()].some((word) => fresh.words.has(word))
  return sharesWord || weightShared(fresh, stale) > 0 || weightShared(user, stale) >= CONTENT_WORD_WEIGHT
}

/** What holds in one workspace must not take away what holds in all, unless the user narrowed that very rule. */
const reaches = (memory: NewMemory, old: Memory): boolean =>
  memory.workspace === undefined ||
  old.workspace !== undefined ||
  (old.kind === 'rule' && normalizedText(old.text) === normalizedText(memory.text))

/** Gathers what one answer changes, for one write. */
export class ProposalWriter {
  readonly dropped: Dropped[] = []
  readonly #writer: MemoryWriter
  readonly #store: MemoryStore
  readonly #policy: Policy
  readonly #shown: Shown
  readonly #now: number
  /** The memories that were written, closed or withheld since the first of the turns. */
  readonly #recent: readonly Memory[]

  constructor(store: MemoryStore, policy: Policy, shown: Shown, now: number) {
    // An old turn confirms or closes a memory as of its own day, and not as of today.
    const { id, isCatchUp, turns } = shown.review
    this.#writer = new MemoryWriter(store, isCatchUp ? (turns.at(-1)?.at ?? now) : now, id)
    this.#store = store
    this.#policy = policy
    this.#shown = shown
    this.#now = now
    const since = new Date(shown.review.turns[0]?.at ?? now).toISOString()
    this.#recent = store.all.filter(
      (memory) =>
        this.#writtenAt(memory) > since ||
        (memory.closedAt ?? '') > since ||
        (memory.withheldAt ?? '') > since,
    )
  }

  get entries() {
    return this.#writer.entries
  }

  take({ memories, confirmed, resolved }: Distilled): void {
    for (const [index, raw] of memories.entries()) {
      const proposal = v.safeParse(Proposal, raw)
      if (!proposal.success) this.#drop('invalid')
      else if (index >= MOST_PROPOSALS) this.#drop('too-many')
      else this.#propose(proposal.output)
    }
    const { turns, review } = this.#shown
    const latest = review.turns.at(-1) as ReviewedTurn
    for (const memory of this.#changeable(resolved))
      if (!this.#isNewer(memory, latest)) this.#writer.close(memory)
    // Her own mention of a memory must not keep it fresh.
    for (const memory of this.#changeable(confirmed))
      if (turns.some(({ user }) => weightShared(weightedWordsOf(searchTextOf(memory)), user) > 1))
        this.#writer.confirm(memory)
  }

  #propose(proposal: Proposal): void {
    const { review, turns } = this.#shown
    const provenance = provenanceOf(proposal, turns)
    if (!provenance) {
      this.#drop('unsupported', proposal.text)
      return
    }
    const { turn } = provenance.words
    if (review.isCatchUp && hasLapsed(proposal, turn.at, this.#now)) return
    const draft = draftOf(proposal, provenance, review, this.#now)
    const memory = admit(draft)
    const objection = this.#objection(proposal, memory, provenance)
    if (objection) {
      this.#drop(objection, proposal.text, turn)
      return
    }

    const named = this.#changeable(proposal.replaces)
    const outdated = named.filter(
      (old) => reaches(memory, old) && isSameMatter(memory, old, provenance.words),
    )
    const correction = {
      supersedes: outdated.map(({ id }) => id),
      seenToWork: workingCommandsIn(proposal.text, turns).length > 0,
      // A reminder whose date has moved is still wanted.
      remind:
        draft.remind ?? (draft.kind === 'plan' ? outdated.find(({ remind }) => remind)?.remind : undefined),
    }
    const { added, replaced } = this.#writer.add({ ...draft, ...correction }, turn.at)
    if (!added) this.#drop('known', proposal.text, turn)
    else if (named.some((old) => !replaced.includes(old))) this.#drop('not-replaced', proposal.text, turn)
  }

  #objection(proposal: Proposal, memory: NewMemory, { author, words }: Provenance): DropReason | undefined {
    const { text, kind } = proposal
    const { turn } = words
    // Only the user can tell her afresh what they had her forget.
    if (
      isForgottenTurn(this.#store, turn) ||
      wasForgotten(this.#store, text, author === 'user' ? turn.at : 0)
    )
      return 'forgotten'
    if (this.#isOvertaken(proposal, turn)) return 'overtaken'

    const what = {
      workspace: memory.workspace,
      personal: isPersonal(memory),
      author,
      needsUser: kind === 'rule' || kind === 'user' || kind === 'plan',
    }
    const refusal = this.#policy.refusal({ use: 'learn', what, from: turn })
    if (refusal) return REASON_FOR[refusal]
    // What she says of herself is a taste or a piece of her past, and anything else is not worth observing.
    if (kind === 'self' && isObservation(memory)) return 'not-the-user'
    if (author !== 'user' && this.#shown.known.some((known) => isRecalled(text, known, words))) return 'known'
    return undefined
  }

  /** Since the turn, the matter was edited, settled or withheld, and that newer word stands. */
  #isOvertaken({ text, replaces }: Proposal, turn: ReviewedTurn): boolean {
    const store = this.#store
    const named = chosen(this.#shown.known, replaces).map(({ id }) => id)
    const isAbout = (old: Memory) =>
      named.includes(old.id) ||
      (this.#shown.review.isCatchUp && normalizedText(text) === normalizedText(old.text)) ||
      areOpposed(text, old.text) ||
      (isNaming(text) && isNaming(old.text))
    return this.#recent.some((memory) => {
      const wasEnded = this.#isSince(memory.closedAt, turn) || this.#isSince(memory.withheldAt, turn)
      if (!wasEnded && !this.#isNewer(memory, turn)) return false
      const history = store.historyOf(memory)
      // A new fact from a later turn changed nothing, so shared words alone may just be a similar fact.
      const isNewFact = !wasEnded && memory.source.how === 'distilled' && history.length === 0
      return [memory, ...history].some((old) => isAbout(old) || (!isNewFact && holdsMemory(text, old.text)))
    })
  }

  /** A date that lies ahead was written under a wrong clock, and must not hold up learning until then. */
  #isSince(date: string | undefined, turn: ReviewedTurn): boolean {
    const at = date === undefined ? 0 : Date.parse(date)
    return at > turn.at && at <= this.#now
  }

  /** Against an old turn, a memory that the user has said again since is as good as a new one. */
  #writtenAt({ createdAt, confirmedAt }: Memory): string {
    return (this.#shown.review.isCatchUp && confirmedAt) || createdAt
  }

  /** It was written after the turn, and the model has not read what led to it. */
  #isNewer(memory: Memory, turn: ReviewedTurn): boolean {
    return (
      memory.kind !== 'portrait' &&
      this.#isSince(this.#writtenAt(memory), turn) &&
      !cameFrom(memory, this.#shown.review.turns)
    )
  }

  /** The named memories that are still current, and that may be changed from this workspace. */
  #changeable(numbers: readonly number[]): Memory[] {
    const { known, review } = this.#shown
    const from = review.turns[0] as ReviewedTurn
    return chosen(known, numbers)
      .flatMap(({ id }) => this.#store.get(id) ?? [])
      .filter(this.#store.isCurrent)
      .filter(({ workspace }) => this.#policy.allows({ use: 'learn', what: { workspace }, from }))
  }

  #drop(reason: DropReason, text?: string, turn = this.#shown.review.turns.at(-1) as ReviewedTurn): void {
    // The record must not keep what the store may not.
    const isKeepable =
      text !== undefined &&
      !turn.hold &&
      reason !== 'private' &&
      reason !== 'forgotten' &&
      reason !== 'overtaken' &&
      !wasForgotten(this.#store, text, 0)
    const { workspace, session } = turn
    this.dropped.push({
      at: this.#now,
      workspace,
      session,
      turn: turn.turn,
      reason,
      text: isKeepable ? text : undefined,
    })
  }
}
