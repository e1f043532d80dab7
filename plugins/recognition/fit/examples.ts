// Builds the population figures and the training examples from a corpus.

import { type Author, laterMessages, type Message } from '../eval/corpus.ts'
import { ENROLLED, enrol } from '../eval/trials.ts'
import { WINDOW_SIZE } from '../src/doubt.ts'
import type { ProfileLanguage } from '../src/overview.ts'
import { CONTEXT_SIZE, echoSignals } from '../src/style/echo.ts'
import { BUCKETS, hash } from '../src/style/features.ts'
import { encodeRates, type Model } from '../src/style/model.ts'
import { NO_PROFILE } from '../src/style/profile.ts'
import { sampleOf } from '../src/style/sample.ts'
import { type Comparison, compare, SIGNAL_COUNT } from '../src/style/signals.ts'
import type { Example } from './regression.ts'

/** Profiles go on growing, so the weights must suit more than one size. */
const PROFILE_SIZES = [ENROLLED, 350]
/** Only the rare window in which the owner looks foreign matters, so owners weigh far more than guests. */
const OWNER_WEIGHT = 100
/** Windows that start one message apart are nearly the same example. */
const STRIDE = 2
/** How many earlier messages an example has, drawn at random: half have the full ten, as in a long talk. */
const CONTEXTS = [0, 1, 3, 5, 7, 10, 10, 10, 10, 10]

const samplesIn = (messages: readonly Message[], language: ProfileLanguage) =>
  messages
    .filter((message) => message.prose && (message.language ?? 'other') === language)
    .map(({ prose, mode }) => sampleOf(prose, mode))

/** The share of messages that show each habit, averaged over authors. */
export function populationOf(authors: readonly Author[], language: ProfileLanguage): string {
  const rates = new Float32Array(BUCKETS)
  for (const { messages } of authors) {
    const samples = samplesIn(messages, language)
    const share = 1 / samples.length / authors.length
    for (const buckets of samples.flatMap(({ features }) => features.buckets)) {
      for (const bucket of buckets) rates[bucket] = (rates[bucket] ?? 0) + share
    }
  }
  return encodeRates(rates)
}

/** Windows of ten messages, the owner's and guests', after anything from none to ten of the owner's. */
export async function examplesOf(
  owner: Author,
  peers: readonly Author[],
  language: ProfileLanguage,
  model: Model,
): Promise<Example[]> {
  const examples: Example[] = []
  for (const size of PROFILE_SIZES) {
    const profile = (await enrol(owner, size, () => model)).get(language) ?? NO_PROFILE
    const compared = (author: Author, from: number) =>
      samplesIn(laterMessages(author, from), language).map((sample) => compare(model, profile, sample))
    const own = compared(owner, size)
    const guests = peers.filter((peer) => peer !== owner && peer.set === owner.set)
    const foreign = guests.flatMap((guest) => compared(guest, ENROLLED))

    for (
      let at = CONTEXT_SIZE;
      at + WINDOW_SIZE <= own.length && foreign.length > WINDOW_SIZE;
      at += STRIDE
    ) {
      const before = own.slice(at - (CONTEXTS[hash(`${at} context`) % CONTEXTS.length] ?? 0), at)
      const example = (latest: readonly Comparison[], guest: boolean) => ({
        signals: [...sumOf(latest), ...echoSignals(model, profile, { latest, before })],
        guest,
        weight: guest ? 1 : OWNER_WEIGHT,
      })
      const from = hash(`${at} guest ${owner.index}.`) % (foreign.length - WINDOW_SIZE)
      examples.push(
        example(own.slice(at, at + WINDOW_SIZE), false),
        example(foreign.slice(from, from + WINDOW_SIZE), true),
      )
    }
  }
  return examples
}

const sumOf = (window: readonly Comparison[]) =>
  Array.from({ length: SIGNAL_COUNT }, (_, at) =>
    window.reduce((sum, { signals }) => sum + (signals?.[at] ?? 0), 0),
  )
