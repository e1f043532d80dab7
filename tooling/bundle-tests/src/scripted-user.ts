import { readFileSync } from 'node:fs'
import { parse } from 'yaml'

/** What the user types, and what the scripted model answers. */
export type Exchange = readonly [said: string, reply: string]

export interface Fact {
  readonly said: string
  /** What a good model would note. */
  readonly text: string
  readonly kind: 'user' | 'relationship' | 'project' | 'thread' | 'plan'
  readonly keywords: readonly string[]
}

/** One user's words. `{part}` stands for a part of their project, and `{number}` for any number. */
export interface ScriptedUser {
  readonly timeZone: string
  readonly utcOffset: string
  readonly hello: readonly Exchange[]
  readonly work: readonly Exchange[]
  readonly chat: readonly Exchange[]
  readonly goodbye: readonly Exchange[]
  readonly quarrel: readonly Exchange[]
  readonly apology: Exchange
  readonly correction: readonly Exchange[]
  readonly distress: Exchange
  readonly guest: readonly Exchange[]
  readonly itsMe: Exchange
  readonly noted: string
  /** Each is said once in the year. */
  readonly facts: readonly Fact[]
  /** Said every day, of another number. */
  readonly dailyFact: Fact
  /** A question that only the first fact answers. */
  readonly recall: string
  readonly past: readonly { readonly text: string; readonly keywords: readonly string[] }[]
}

const read = (language: string): ScriptedUser =>
  parse(readFileSync(new URL(`users/${language}.yaml`, import.meta.url), 'utf8'))

export const USERS = { en: read('en'), ja: read('ja'), zh: read('zh') }
export type Language = keyof typeof USERS
