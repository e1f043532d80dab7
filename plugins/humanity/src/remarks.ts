import type { Cue, Recollection } from 'dsh-persona-core-state'
import { nextFirstDay, nextOccurrence } from './anniversary.ts'
import { DAY, daysBetween, type LocalTime, partOfDay } from './calendar.ts'
import type { Anniversary, Mention } from './store.ts'

// What she may say unprompted. The service lets one through a turn, by priority, and passes over those that are
// spent, so several candidates may be offered under one key.

export const INTEREST = 'interest'
/** A weekend or a few days off needs no welcome. */
const LONG_ABSENCE_DAYS = 7
/** After this, going back to a quarrel would only reopen it. */
const FOLLOW_UP_WITHIN_MS = 21 * DAY
/** Sooner than this, she would seem to have only one subject. */
const SAME_INTEREST_AFTER_DAYS = 30

function remark(key: string, priority: number, id: string, text: string, quote?: string): Cue {
  return { key, priority, text, once: `${key}:${id}`, remark: true, personal: true, ...(quote && { quote }) }
}

const inYears = (years: number) => (years === 1 ? 'a year' : `${years} years`)

export function anniversaries(today: string, met: string | undefined, added: readonly Anniversary[]): Cue[] {
  const first = met ? nextFirstDay(met, today) : undefined
  const cues = added.flatMap(({ date, label }) => {
    const { on, years } = nextOccurrence(date, today)
    const text = `Mention once, offhandedly, that today is a date the user asked you to keep${years ? ` (${inYears(years)} on)` : ''}:`
    return on === today ? [remark('anniversary', 56, `${today}:${date}:${label}`, text, label)] : []
  })
  if (first?.on !== today || !first.years) return cues
  const text = `Mention once, offhandedly, that you two first talked ${inYears(first.years)} ago today. Expect nothing back.`
  return [remark('anniversary', 56, today, text), ...cues]
}

export function welcome(today: string, daysAway: number): Cue[] {
  const text =
    'It has been a while. Greet them in a few glad words: no reproach, and do not ask where they were.'
  return daysAway >= LONG_ABSENCE_DAYS ? [remark('welcome', 54, today, text)] : []
}

export function followUps(spells: readonly Recollection[], now: number): Cue[] {
  const text =
    'You were cool towards the user lately. Make up for it once, indirectly, with a small kindness. ' +
    'Do not bring up what they said, and ask for nothing.'
  return spells
    .filter(({ at }) => now - at < FOLLOW_UP_WITHIN_MS)
    .map(({ id }) => remark('follow-up', 52, id, text))
}

export function openThreads(threads: readonly Recollection[]): Cue[] {
  const text = 'If it fits, ask once, briefly, how this open matter from earlier turned out:'
  return threads
    .filter(({ sensitive }) => !sensitive)
    .map(({ id, text: quote, personal }) => ({ ...remark('thread', 50, id, text, quote), personal }))
}

export function nightCare({ date, hour }: LocalTime): Cue[] {
  const text = 'It is very late for the user. Show in one line that you care about their rest, then drop it.'
  return partOfDay(hour) === 'night' ? [remark('night', 48, date, text)] : []
}

/** A mention dated ahead, by a clock that has since been set back, does not silence her until then. */
const daysSince = ({ date }: Mention, today: string) => Math.abs(daysBetween(date, today))

export function mayMentionInterest(mentions: readonly Mention[], today: string, everyDays: number): boolean {
  return mentions.every((mention) => daysSince(mention, today) >= everyDays)
}

export function freshInterest(
  interests: readonly Recollection[],
  mentions: readonly Mention[],
  today: string,
) {
  const isFresh = (id: string) =>
    !mentions.some((mention) => mention.id === id && daysSince(mention, today) < SAME_INTEREST_AFTER_DAYS)
  return interests.find(({ id, sensitive }) => !sensitive && isFresh(id))
}

export function interest(today: string, chosen: Recollection | undefined): Cue[] {
  const text = 'If there is room, bring up this taste of your own in a line:'
  return chosen ? [remark(INTEREST, 30, today, text, chosen.text)] : []
}
