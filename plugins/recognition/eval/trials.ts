import { type Doubt, NO_DOUBT, totalOf } from '../src/doubt.ts'
import { judge } from '../src/judge.ts'
import type { Tongue } from '../src/overview.ts'
import { NO_SITTING, type Sitting } from '../src/style/echo.ts'
import { hash } from '../src/style/features.ts'
import type { Model } from '../src/style/model.ts'
import { NO_PROFILE, type Profile, withSample } from '../src/style/profile.ts'
import { type Author, laterMessages, type Message } from './corpus.ts'

export const ENROLLED = 200
const HALF = 10
const GUESTS_PER_TRIAL = 6

interface Setup {
  modelFor(tongue: Tongue): Model
  readonly gain: number
}

interface Trial {
  /** Ten messages by the owner, the owner's next ten, and ten by each of some other authors. */
  readonly opening: readonly Message[]
  readonly own: readonly Message[]
  readonly guests: readonly (readonly Message[])[]
  /** The owner's ten after those, if there are that many. */
  readonly further: readonly Message[]
}

type Profiles = Readonly<Partial<Record<Tongue, Profile>>>

/** A run of messages so far, and the worst that it has come to at any point. */
interface Run {
  readonly profiles: Profiles
  readonly sittings: Readonly<Partial<Record<Tongue, Sitting>>>
  readonly doubt: Doubt
  readonly peak: number
  readonly leftUsual: boolean
  readonly metStranger: boolean
}

const UNEVENTFUL = { peak: Number.NEGATIVE_INFINITY, leftUsual: false, metStranger: false }

export function enrol(owner: Author, count: number, { modelFor }: Pick<Setup, 'modelFor'>): Profiles {
  const profiles: Partial<Record<Tongue, Profile>> = {}
  for (const { tongue, sample } of owner.messages.slice(0, count)) {
    const profile = profiles[tongue] ?? NO_PROFILE
    const current = { model: modelFor(tongue), profile, doubt: NO_DOUBT, sitting: NO_SITTING }
    if (sample)
      profiles[tongue] = withSample(profile, sample, judge(current, sample, { now: 0, gain: 1 }).mark)
  }
  return profiles
}

/** A trial every ten messages, against a seeded sample of the set's other authors. */
function trialsOf(owner: Author, authors: readonly Author[]): Trial[] {
  const later = laterMessages(owner, ENROLLED)
  const others = authors
    .filter((other) => other !== owner && other.set === owner.set)
    .map((other) => ({ index: other.index, later: laterMessages(other, ENROLLED) }))
    .filter((other) => other.later.length >= HALF)

  return Array.from({ length: Math.floor(later.length / HALF) - 1 }, (_, trial) => {
    const draw = (other: { index: number }, what: string) =>
      hash(`${other.index} ${what} ${owner.index} ${trial}.`)
    const guests = others
      .toSorted((a, b) => draw(a, 'who') - draw(b, 'who'))
      .slice(0, GUESTS_PER_TRIAL)
      .map((other) =>
        other.later.slice(draw(other, 'where') % (other.later.length - HALF + 1)).slice(0, HALF),
      )
    const tenFrom = (at: number) => later.slice(at * HALF, (at + 1) * HALF)
    return { opening: tenFrom(trial), own: tenFrom(trial + 1), further: tenFrom(trial + 2), guests }
  })
}

/** Judges and learns as the plugin does. */
function play(start: Run, messages: readonly Message[], { modelFor, gain }: Setup): Run {
  return messages.reduce((run, { tongue, sample }) => {
    if (!sample) return run
    const profile = run.profiles[tongue] ?? NO_PROFILE
    const current = {
      model: modelFor(tongue),
      profile,
      doubt: run.doubt,
      sitting: run.sittings[tongue] ?? NO_SITTING,
    }
    const { doubt, sitting, mark } = judge(current, sample, { now: 0, gain })
    const usual = doubt.state === 'usual'
    return {
      profiles: usual ? { ...run.profiles, [tongue]: withSample(profile, sample, mark) } : run.profiles,
      sittings: { ...run.sittings, [tongue]: sitting },
      doubt,
      peak: Math.max(run.peak, totalOf(doubt)),
      leftUsual: run.leftUsual || !usual,
      metStranger: run.metStranger || doubt.state === 'stranger',
    }
  }, start)
}

type Outcome = Pick<Run, keyof typeof UNEVENTFUL>

export interface Outcomes {
  readonly set: string
  readonly own: readonly Outcome[]
  readonly takeovers: readonly Outcome[]
  /** Of the owner's third ten, by which time she is paying full attention. */
  readonly further: readonly Outcome[]
}

/** An alarm at any of the owner's twenty messages is a false one; a catch must come during the guest's ten. */
export function runTrials(owner: Author, authors: readonly Author[], setup: Setup): Outcomes {
  const start = { profiles: enrol(owner, ENROLLED, setup), sittings: {}, doubt: NO_DOUBT, ...UNEVENTFUL }
  const outcome = ({ peak, leftUsual, metStranger }: Run) => ({ peak, leftUsual, metStranger })
  const after = (run: Run, messages: readonly Message[]) =>
    outcome(play({ ...run, ...UNEVENTFUL }, messages, setup))
  const results = trialsOf(owner, authors).map(({ opening, own, further, guests }) => {
    const opened = play(start, opening, setup)
    const kept = play(opened, own, setup)
    return {
      own: outcome(kept),
      takeovers: guests.map((guest) => after(opened, guest)),
      further: further.length === HALF ? [after(kept, further)] : [],
    }
  })
  return {
    set: owner.set,
    own: results.map(({ own }) => own),
    takeovers: results.flatMap(({ takeovers }) => takeovers),
    further: results.flatMap(({ further }) => further),
  }
}
