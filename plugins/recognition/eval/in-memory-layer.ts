// The shipped layer, with its files held in memory so that thousands of trials can each start from one profile.

import type { Document, DocumentFormat } from '@persona-core/store'
import type { Heard, Policy, SettledTurn } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { Config } from '../src/config.ts'
import type { Doubt } from '../src/doubt.ts'
import { createLayer } from '../src/layer.ts'
import type { ProfileLanguage } from '../src/overview.ts'
import { createRecognizer, type RecognizerDependencies } from '../src/recognizer.ts'
import { openDeviceStates } from '../src/store/device-states.ts'
import type { Profiles } from '../src/store/profiles.ts'
import { NO_PROFILE, type Profile } from '../src/style/profile.ts'
import type { Message } from './corpus.ts'

export type ModelSource = RecognizerDependencies['modelFor']
export type ProfilesByLanguage = ReadonlyMap<ProfileLanguage, Profile>

/** A corpus's timestamps show only how it was collected, so the clock stands still. */
const NOW = Date.UTC(2027, 0, 4, 9)
const SESSION = { id: 'trial', workspace: '/trial', confidential: false }
const NOTHING_PRIVATE: Policy = {
  allows: () => true,
  refusal: () => undefined,
  userSaid: () => true,
  usersWords: () => [],
}

/** Starts the layer with its default settings. It learns into a copy of `enrolled`. */
export function startLayer(modelFor: ModelSource, enrolled: ProfilesByLanguage = new Map()) {
  const config = v.parse(Config, undefined)
  const now = () => NOW
  const profiles = new Map(enrolled)
  const deviceStates = openDeviceStates({ document: (_path, format) => inMemoryDocument(format) })
  const recognizer = createRecognizer(
    { now, modelFor, profiles: inMemoryProfiles(profiles), deviceStates },
    config,
  )
  const layer = createLayer(
    { now, random: () => 0, recall: async () => [], policy: NOTHING_PRIVATE },
    recognizer,
    config,
  )

  /** Plays one turn for each message, and returns her doubt after each. */
  async function play(messages: readonly Message[]): Promise<Doubt[]> {
    const doubts: Doubt[] = []
    for (const { prose, language, mode, distress } of messages) {
      const message = { id: 'message', text: prose, prose, language, first: false, steering: false }
      // The hooks get only the fields that this layer reads.
      const turn = { session: SESSION, now: NOW, timeZone: 'UTC', message, mode, distress }
      await layer.perceive?.(turn as Heard)
      const settled = { ...turn, sent: [], messages: [turn] }
      await layer.settle?.(settled as unknown as SettledTurn)
      doubts.push(deviceStates.read('headless', NOW).doubt)
    }
    return doubts
  }

  return { play, profiles }
}

function inMemoryDocument<T>({ initial }: DocumentFormat<T>): Document<T> {
  let value = initial
  return {
    read: () => value,
    async update(change) {
      value = change(value)
      return value
    },
    problem: () => undefined,
  }
}

/** A trial uses one device, so the profiles are kept by language alone. */
function inMemoryProfiles(profiles: Map<ProfileLanguage, Profile>): Profiles {
  const read = (language: ProfileLanguage) => profiles.get(language) ?? NO_PROFILE
  return {
    read: (_device, language) => read(language),
    languagesOf: () => [...profiles.keys()],
    update: async (_device, language, change) => void profiles.set(language, change(read(language))),
    remove: async () => profiles.clear(),
  }
}
