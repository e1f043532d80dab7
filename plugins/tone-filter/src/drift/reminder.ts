// The wording of the reminder that follows a drifting reply, and how often it may come.

import type { Voice } from '@persona-core/schema'
import type { Slip } from './score.ts'

/** Turns without a reminder. An earlier one is still in view for this long, so another would only nag. */
const MIN_GAP_TURNS = 3
/** A model that three doublings of the gap have not moved will not be moved, so it is seldom reminded. */
const MAX_GAP_TURNS = 24
/** A reminder gives a few examples. The section has the whole list. */
const MAX_QUOTED_WORDS = 3

export const quoted = (words: readonly string[]) => words.map((word) => JSON.stringify(word)).join(', ')

/** Only what slipped, and only as far as `voice` still asks for it. Empty if that is nothing. */
export function describeSlips(slips: readonly Slip[], voice: Voice): string {
  return slips.flatMap((slip) => describe(slip, voice) || []).join('; ')
}

/** What a summary of the conversation is likely to have washed out. */
export function describeVoice(voice: Voice): string {
  const slips = describeSlips([{ kind: 'politeness' }, { kind: 'endings' }, { kind: 'emoji' }], voice)
  return [voice.firstPerson && `"I" is ${quoted([voice.firstPerson])}`, slips].filter(Boolean).join('; ')
}

function describe(slip: Slip, { politeness, language, endings, emoji, banned }: Voice): string | false {
  switch (slip.kind) {
    case 'politeness': {
      const gloss = politeness === 'casual' ? ' (タメ口, no です・ます)' : ' (です・ます)'
      return (
        !!politeness && politeness !== 'neutral' && `${politeness} speech${language === 'ja' ? gloss : ''}`
      )
    }
    case 'endings':
      return endings.length > 0 && `endings such as ${quoted(endings.slice(0, MAX_QUOTED_WORDS))}`
    case 'emoji':
      return emoji === false && 'no emoji'
    case 'banned': {
      const phrases = slip.phrases.filter((said) => banned.some(({ phrase }) => phrase === said))
      return phrases.length > 0 && `never ${quoted(phrases.slice(0, MAX_QUOTED_WORDS))}`
    }
  }
}

/** Spaces one session's reminders, and ever more widely while they do not help. */
export class ReminderBackoff {
  #gap = MIN_GAP_TURNS
  #wait = 0

  get mayRemind(): boolean {
    return this.#wait === 0
  }

  afterTurn({ reminded, drifted }: { reminded: boolean; drifted: boolean }): void {
    if (!drifted) this.#gap = MIN_GAP_TURNS
    this.#wait = reminded ? this.#gap : Math.max(0, Math.min(this.#wait, this.#gap) - 1)
    if (reminded && drifted) this.#gap = Math.min(MAX_GAP_TURNS, this.#gap * 2)
  }
}
