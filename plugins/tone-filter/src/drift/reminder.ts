import type { Voice } from '@persona-core/schema'
import type { Slip } from './score.ts'

const FIRST_GAP = 3
const LONGEST_GAP = 24
const MOST_WORDS = 3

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
      return endings.length > 0 && `endings such as ${quoted(endings.slice(0, MOST_WORDS))}`
    case 'emoji':
      return emoji === false && 'no emoji'
    case 'banned': {
      const phrases = slip.phrases.filter((said) => banned.some(({ phrase }) => phrase === said))
      return phrases.length > 0 && `never ${quoted(phrases.slice(0, MOST_WORDS))}`
    }
  }
}

/** Spaces one session's reminders, and ever more widely while they do not help. */
export class Patience {
  #gap = FIRST_GAP
  #wait = 0

  get isSpent(): boolean {
    return this.#wait === 0
  }

  afterTurn({ reminded, drifted }: { reminded: boolean; drifted: boolean }): void {
    if (!drifted) this.#gap = FIRST_GAP
    this.#wait = reminded ? this.#gap : Math.max(0, Math.min(this.#wait, this.#gap) - 1)
    if (reminded && drifted) this.#gap = Math.min(LONGEST_GAP, this.#gap * 2)
  }
}
