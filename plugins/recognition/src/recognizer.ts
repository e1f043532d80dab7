import type { Familiarity } from 'dsh-persona-core-state'
import { type Config, SENSITIVITY_GAINS } from './config.ts'
import { INITIAL_DEVICE_STATE, isRecentlyConfirmed, withDoubt, withOwnerConfirmed } from './device-state.ts'
import { LONG_PAUSE_MS } from './doubt.ts'
import { judgeMessage, MIN_MESSAGES } from './judge.ts'
import { type Counts, DEVICES, type Device, type Overview, type ProfileLanguage } from './overview.ts'
import type { DeviceStates } from './store/device-states.ts'
import type { Profiles } from './store/profiles.ts'
import { NO_RECENT_MESSAGES, type RecentMessages } from './style/echo.ts'
import type { Model } from './style/model.ts'
import { type MessageScore, messagesIn, withoutWaiting, withSample } from './style/profile.ts'
import type { Sample } from './style/sample.ts'

/** A message that has been judged, and may be learned once its turn is over. */
export interface JudgedMessage {
  readonly device: Device
  readonly language: ProfileLanguage
  readonly sample: Sample
  readonly score: MessageScore | undefined
}

export interface RecognizerDependencies {
  now(): number
  modelFor(language: ProfileLanguage): Model
  readonly profiles: Profiles
  readonly deviceStates: DeviceStates
}

/** The profiles, and what she makes of whoever is typing on the device that was used last. */
export function createRecognizer(dependencies: RecognizerDependencies, config: Config) {
  const { modelFor, profiles, deviceStates } = dependencies
  const recentByDevice = new Map<Device, Partial<Record<ProfileLanguage, RecentMessages>>>()
  /** Devices whose waiting messages may be a guest's. */
  const possiblyGuest = new Set<Device>()
  let device: Device = 'headless'

  const deviceStateAt = (at: Device) => deviceStates.read(at, dependencies.now())
  const familiarityAt = (at: Device): Familiarity =>
    config.enabled ? deviceStateAt(at).doubt.state : 'usual'

  function confirmOwner(how: 'overrides' | 'remembered', at = device): void {
    deviceStates.set(at, withOwnerConfirmed(deviceStateAt(at), how, dependencies.now()))
    recentByDevice.delete(at)
  }

  let writing = Promise.resolve()
  /** One write after another, or the last turn's would bring back a profile that has just been reset. */
  function inOrder(write: () => Promise<void>): Promise<void> {
    writing = writing.then(write, write)
    return writing
  }

  async function learn(messages: readonly JudgedMessage[]): Promise<void> {
    const dropping = [...possiblyGuest].flatMap((at) =>
      profiles.languagesOf(at).map((language) => profiles.update(at, language, withoutWaiting)),
    )
    const trusted = messages.filter(
      (message) => !possiblyGuest.has(message.device) && familiarityAt(message.device) === 'usual',
    )
    possiblyGuest.clear()
    await Promise.all([deviceStates.save(), ...dropping])
    for (const { device: at, language, sample, score } of trusted) {
      await profiles.update(at, language, (profile) => withSample(profile, sample, score))
    }
  }

  function overview(): Overview {
    const total = (event: keyof Counts) =>
      DEVICES.reduce((sum, at) => sum + deviceStateAt(at).counts[event], 0)
    const languagesAt = (at: Device) =>
      profiles
        .languagesOf(at)
        .map((language) => ({ language, messages: messagesIn(profiles.read(at, language)) }))
    return {
      ...config,
      state: familiarityAt(device),
      device,
      needed: MIN_MESSAGES,
      profiles: DEVICES.map((at) => ({
        device: at,
        state: familiarityAt(at),
        languages: languagesAt(at),
      })).filter(({ languages }) => languages.length > 0),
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
    confirmOwner,
    state: () => familiarityAt(device),
    loadModel: modelFor,
    /** Differs each time that she becomes unsure. */
    doubtId: () => `${device}:${deviceStateAt(device).since}`,

    setDevice(latest: Device): void {
      device = latest
    },

    judge(language: ProfileLanguage, sample: Sample, extraEvidence: number): JudgedMessage {
      const now = dependencies.now()
      const before = deviceStateAt(device)
      const recentByLanguage = now - before.doubt.at < LONG_PAUSE_MS ? recentByDevice.get(device) : undefined
      const current = {
        model: modelFor(language),
        profile: profiles.read(device, language),
        doubt: before.doubt,
        recent: recentByLanguage?.[language] ?? NO_RECENT_MESSAGES,
      }
      const { score, doubt, recent } = judgeMessage(current, sample, {
        now,
        gain: SENSITIVITY_GAINS[config.sensitivity],
        extraEvidence,
      })
      if (doubt !== before.doubt && !isRecentlyConfirmed(before, now)) {
        deviceStates.set(device, withDoubt(before, doubt))
        recentByDevice.set(device, { ...recentByLanguage, [language]: recent })
        if (before.doubt.state === 'usual' && doubt.state !== 'usual') possiblyGuest.add(device)
      }
      return { device, language, sample, score }
    },

    settle: (messages: readonly JudgedMessage[]) => inOrder(() => learn(messages)),

    /** The user's word settles it everywhere: they may be giving it on another device than the one in doubt. */
    async override(): Promise<void> {
      if (!config.enabled) return
      for (const at of DEVICES)
        if (at === device || familiarityAt(at) !== 'usual') confirmOwner('overrides', at)
      await inOrder(deviceStates.save)
    },

    reset: (only?: Device) =>
      inOrder(async () => {
        for (const at of only ? [only] : DEVICES) {
          deviceStates.set(at, INITIAL_DEVICE_STATE)
          recentByDevice.delete(at)
          await profiles.remove(at)
        }
        await deviceStates.save()
      }),

    dropUnsaved: () =>
      inOrder(async () => {
        deviceStates.dropUnsaved()
        recentByDevice.clear()
      }),
  }
}

export type Recognizer = ReturnType<typeof createRecognizer>
