import type { Familiarity, Surroundings } from 'dsh-persona-core-state'
import { type Config, GAINS } from './config.ts'
import { PAUSE_MS } from './doubt.ts'
import { isVouchedFor, NO_IMPRESSION, vouched, withDoubt } from './impression.ts'
import { judge, MIN_MESSAGES } from './judge.ts'
import { modelFor } from './models/index.ts'
import { type Counts, DEVICES, type Device, type Overview, type Tongue } from './overview.ts'
import { openImpressions } from './store/impressions.ts'
import { openProfiles } from './store/profiles.ts'
import { NO_SITTING, type Sitting } from './style/echo.ts'
import { type Mark, messagesIn, withSample } from './style/profile.ts'
import type { Sample } from './style/sample.ts'

/** A message that has been judged, and may be learned once its turn is over. */
export interface Lesson {
  readonly device: Device
  readonly tongue: Tongue
  readonly sample: Sample
  readonly mark: Mark | undefined
}

/** The profiles, and what she makes of whoever is typing on the device that was used last. */
export function createRecognizer(surroundings: Surroundings, config: Config) {
  const profiles = openProfiles(surroundings)
  const impressions = openImpressions(surroundings)
  const sittings = new Map<Device, Partial<Record<Tongue, Sitting>>>()
  /** Devices whose waiting messages may be a guest's. */
  const tainted = new Set<Device>()
  let device: Device = 'headless'

  const impressionAt = (at: Device) => impressions.read(at, surroundings.now())
  const stateAt = (at: Device): Familiarity => (config.enabled ? impressionAt(at).doubt.state : 'usual')

  function vouch(how: 'overrides' | 'remembered', at = device): void {
    impressions.set(at, vouched(impressionAt(at), how, surroundings.now()))
    sittings.delete(at)
  }

  let writing = Promise.resolve()
  /** One write after another, or the last turn's would bring back a profile that has just been reset. */
  function inOrder(write: () => Promise<void>): Promise<void> {
    writing = writing.then(write, write)
    return writing
  }

  async function learn(lessons: readonly Lesson[]): Promise<void> {
    const dropping = [...tainted].map(profiles.dropWaiting)
    const trusted = lessons.filter(
      (lesson) => !tainted.has(lesson.device) && stateAt(lesson.device) === 'usual',
    )
    tainted.clear()
    await Promise.all([impressions.save(), ...dropping])
    for (const { device: at, tongue, sample, mark } of trusted) {
      await profiles.update(at, tongue, (profile) => withSample(profile, sample, mark))
    }
  }

  function overview(): Overview {
    const total = (event: keyof Counts) =>
      DEVICES.reduce((sum, at) => sum + impressionAt(at).counts[event], 0)
    const languagesAt = (at: Device) =>
      profiles.known(at).map((language) => ({ language, messages: messagesIn(profiles.read(at, language)) }))
    return {
      ...config,
      state: stateAt(device),
      device,
      needed: MIN_MESSAGES,
      profiles: DEVICES.map((at) => ({ device: at, state: stateAt(at), languages: languagesAt(at) })).filter(
        ({ languages }) => languages.length > 0,
      ),
      counts: {
        unsure: total('unsure'),
        stranger: total('stranger'),
        overrides: total('overrides'),
        remembered: total('remembered'),
        recovered: total('recovered'),
      },
    }
  }

  return {
    overview,
    vouch,
    state: () => stateAt(device),
    /** Names the current spell of doubt. */
    spell: () => `${device}:${impressionAt(device).since}`,

    typingOn(latest: Device): void {
      device = latest
    },

    hear(tongue: Tongue, sample: Sample, extra: number): Lesson {
      const now = surroundings.now()
      const before = impressionAt(device)
      const open = now - before.doubt.at < PAUSE_MS ? sittings.get(device) : undefined
      const current = {
        model: modelFor(tongue),
        profile: profiles.read(device, tongue),
        doubt: before.doubt,
        sitting: open?.[tongue] ?? NO_SITTING,
      }
      const { mark, doubt, sitting } = judge(current, sample, { now, gain: GAINS[config.sensitivity], extra })
      if (doubt !== before.doubt && !isVouchedFor(before, now)) {
        impressions.set(device, withDoubt(before, doubt))
        sittings.set(device, { ...open, [tongue]: sitting })
        if (before.doubt.state === 'usual' && doubt.state !== 'usual') tainted.add(device)
      }
      return { device, tongue, sample, mark }
    },

    settle: (lessons: readonly Lesson[]) => inOrder(() => learn(lessons)),

    /** The user's word settles it everywhere: they may be giving it on another device than the one in doubt. */
    async override(): Promise<void> {
      if (!config.enabled) return
      for (const at of DEVICES) if (at === device || stateAt(at) !== 'usual') vouch('overrides', at)
      await inOrder(impressions.save)
    },

    reset: (only?: Device) =>
      inOrder(async () => {
        for (const at of only ? [only] : DEVICES) {
          impressions.set(at, NO_IMPRESSION)
          sittings.delete(at)
          await profiles.remove(at)
        }
        await impressions.save()
      }),

    dropUnsaved: () =>
      inOrder(async () => {
        impressions.dropUnsaved()
        sittings.clear()
      }),
  }
}

export type Recognizer = ReturnType<typeof createRecognizer>
