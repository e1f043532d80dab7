// What the actions answer. The browser half reads these types too.

import { LANGUAGES } from '@persona-core/text/languages'
import type { Familiarity } from 'dsh-persona-core-state'

/** Where the user types. `headless` is anything but the Web page. */
export const DEVICES = ['headless', 'desktop', 'phone'] as const
export type Device = (typeof DEVICES)[number]

export const PROFILE_LANGUAGES = [...LANGUAGES, 'other'] as const
/** Every language that is not recognised shares one profile. */
export type ProfileLanguage = (typeof PROFILE_LANGUAGES)[number]

/** How often she has changed her mind, and why: what to judge `sensitivity` by. */
export interface Counts {
  readonly unsure: number
  readonly stranger: number
  /** Back to usual because the user said so, because of a shared memory, or by their typing or time. */
  readonly overrides: number
  readonly remembered: number
  readonly recovered: number
}

export interface Overview {
  readonly enabled: boolean
  readonly sensitivity: 'low' | 'normal' | 'high'
  /** These two are of the device that was used last. */
  readonly state: Familiarity
  readonly device: Device
  /** The messages that a profile needs before she judges by it. */
  readonly needed: number
  readonly profiles: readonly {
    readonly device: Device
    readonly state: Familiarity
    readonly languages: readonly { readonly language: ProfileLanguage; readonly messages: number }[]
  }[]
  readonly counts: Counts
}

/** Each as `[input, output]`. */
export interface RecognitionActions {
  'recognition.state': [object, Overview]
  'recognition.me': [object, Overview]
  'recognition.reset': [{ device?: Device }, Overview]
  'recognition.device': [{ device: Exclude<Device, 'headless'> }, null]
}
