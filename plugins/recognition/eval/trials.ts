// Stages takeovers, and the same trials without a guest, by playing a corpus through the layer.

import { type Doubt, totalEvidence } from '../src/doubt.ts'
import { hash } from '../src/style/features.ts'
import { type Author, laterMessages, type Message } from './corpus.ts'
import { type ModelSource, type ProfilesByLanguage, startLayer } from './in-memory-layer.ts'

export const ENROLLED = 200
const JUDGED = 10
/** She is lenient until she has twenty messages to go by, so the judged ten come after that many. */
const OPENING = 20
/** Each takeover plays its opening again. Two give some 5,000 takeovers on the published sets. */
const GUESTS_PER_TRIAL = 2

interface Trial {
  /** The owner's. */
  readonly opening: readonly Message[]
  /** What follows it: the owner's next ten, or ten by one of the guests. */
  readonly own: readonly Message[]
  readonly guests: readonly (readonly Message[])[]
}

/** The worst that her doubt came to during the judged ten. */
export interface Outcome {
  readonly peakEvidence: number
  readonly leftUsual: boolean
  readonly sawStranger: boolean
}

export interface Outcomes {
  readonly set: string
  readonly own: readonly Outcome[]
  readonly takeovers: readonly Outcome[]
}

/** The profiles that the layer has after the owner's first `count` messages. */
export async function enrol(
  owner: Author,
  count: number,
  modelFor: ModelSource,
): Promise<ProfilesByLanguage> {
  const { play, profiles } = startLayer(modelFor)
  await play(owner.messages.slice(0, count))
  return profiles
}

/** Runs each of an owner's trials on a layer of its own, from the enrolled profiles. */
export async function runTrials(
  owner: Author,
  authors: readonly Author[],
  modelFor: ModelSource,
): Promise<Outcomes> {
  const enrolled = await enrol(owner, ENROLLED, modelFor)
  async function run(opening: readonly Message[], judged: readonly Message[]): Promise<Outcome> {
    const { play } = startLayer(modelFor, enrolled)
    await play(opening)
    return outcomeOf(await play(judged))
  }

  const own: Outcome[] = []
  const takeovers: Outcome[] = []
  for (const trial of trialsOf(owner, authors)) {
    own.push(await run(trial.opening, trial.own))
    for (const guest of trial.guests) takeovers.push(await run(trial.opening, guest))
  }
  return { set: owner.set, own, takeovers }
}

const outcomeOf = (doubts: readonly Doubt[]): Outcome => ({
  peakEvidence: Math.max(...doubts.map(totalEvidence)),
  leftUsual: doubts.some(({ state }) => state !== 'usual'),
  sawStranger: doubts.some(({ state }) => state === 'stranger'),
})

/** A trial every ten messages, against a seeded sample of the set's other authors. */
function trialsOf(owner: Author, authors: readonly Author[]): Trial[] {
  const later = laterMessages(owner, ENROLLED)
  const others = authors
    .filter((other) => other !== owner && other.set === owner.set)
    .map((other) => ({ index: other.index, later: laterMessages(other, ENROLLED) }))
    .filter((other) => other.later.length >= JUDGED)

  return Array.from({ length: Math.floor((later.length - OPENING) / JUDGED) }, (_, trial) => {
    const draw = (other: { index: number }, what: string) =>
      hash(`${other.index} ${what} ${owner.index} ${trial}.`)
    const guests = others
      .toSorted((a, b) => draw(a, 'who') - draw(b, 'who'))
      .slice(0, GUESTS_PER_TRIAL)
      .map((other) =>
        other.later.slice(draw(other, 'where') % (other.later.length - JUDGED + 1)).slice(0, JUDGED),
      )
    const messages = later.slice(trial * JUDGED)
    return { opening: messages.slice(0, OPENING), own: messages.slice(OPENING, OPENING + JUDGED), guests }
  })
}
