// What the layer tells the model: a reminder after drift, a correction to acknowledge, and learned rules.

import { primaryLanguage } from '@persona-core/schema'
import type { Composing, Cue } from 'dsh-persona-core-state'
import { describeSlips, describeVoice } from './drift/reminder.ts'
import type { Corrections } from './learning/corrections.ts'
import { describeRule } from './learning/learned.ts'
import type { SessionTone } from './sessions.ts'
import { voicesForTurn } from './voices.ts'

export const REMINDER_KEY = 'tone'
/** A cue over the budget is dropped whole, so only the newest rules are told. The filter applies them all. */
const MAX_RULES_IN_CUE = 12

const idForThisTurn = (key: string, { session, turn }: Composing) => `${key}:${session.id}:${turn}`

export function reminderCues(composing: Composing, { drift, draft, reminderBackoff }: SessionTone): Cue[] {
  if (draft) return []
  const cue = (text: string) => ({ key: REMINDER_KEY, text: `Keep your voice: ${text}.`, priority: 60 })
  if (composing.compacted) {
    const text = describeVoice(composing.voice)
    return text ? [cue(text)] : []
  }
  if (!drift || !reminderBackoff.mayRemind) return []
  const voice = voicesForTurn(composing).forLanguage(drift.language)
  const slips = drift.slips.filter(
    ({ kind }) => kind !== 'politeness' || voice.politeness === drift.voice.politeness,
  )
  const text = describeSlips(slips, voice)
  // With an id it is sent even if an earlier reminder, far up in the history, reads the same.
  return text ? [{ ...cue(text), once: idForThisTurn(REMINDER_KEY, composing) }] : []
}

export function acknowledgementCues(composing: Composing, { rules, vague }: Corrections): Cue[] {
  if (rules.length === 0 && !vague) return []
  const text = vague
    ? 'The user dislikes how you worded your last reply. Acknowledge that in a few words, and drop that wording.'
    : `Saved as a lasting rule: ${rules.map(describeRule).join('; ')}. Acknowledge that in a few words.`
  return [{ key: 'corrected', text, priority: 85, once: idForThisTurn('corrected', composing) }]
}

/** The prompt layer tells the whole voice under these keys, at a higher priority. These stand in without it. */
export function learnedCues({ persona, voice }: Composing): Cue[] {
  const rules = (persona.learned ?? [])
    .filter(({ language }) => !language || primaryLanguage(language) === voice.language)
    // Discreet mode and coldness take away a name and a register, learned or not.
    .filter(
      ({ address, politeness }) =>
        (address ?? voice.address) === voice.address && (politeness ?? voice.politeness) === voice.politeness,
    )
    .slice(-MAX_RULES_IN_CUE)
  const byKey = Object.groupBy(rules, ({ banned, address }) =>
    banned ? 'avoid' : address ? 'address' : 'voice',
  )
  return Object.entries(byKey).map(([key, some]) => ({
    key,
    text: some.map(describeRule).join('; '),
    priority: 70,
    standing: true,
    personal: key === 'address',
  }))
}
