import type { Composing, Cue, Recollection } from 'dsh-persona-core-state'
import { nextFirstDay, nextOccurrence } from './anniversary.ts'
import { DAY, daysBetween, type LocalTime, localTime, partOfDay } from './calendar.ts'
import type { Anniversary, Mention } from './store.ts'
import { daysAway } from './time-cue.ts'

// What she may say unprompted. The service lets one through a turn, by priority, and passes over those that are
// spent, so several candidates may be offered under one key.

export const INTEREST = 'interest'
const THREAD = 'thread'
/** A weekend or a few days off needs no welcome. */
const LONG_ABSENCE_DAYS = 7
/** After this, going back to a quarrel would only reopen it. */
const FOLLOW_UP_WITHIN_MS = 21 * DAY
/** Sooner than this, she would seem to have only one subject. */
const SAME_INTEREST_AFTER_DAYS = 30

function remark(key: string, priority: number, id: string, text: string, quote?: string): Cue {
  return { key, priority, text, once: `${key}:${id}`, remark: true, personal: true, ...(quote && { quote }) }
}

/** Someone who only ever gives tasks would never get it otherwise. */
const afterTask = (cue: Cue): Cue => ({ ...cue, afterTask: true })

const inYears = (years: number) => (years === 1 ? 'a year' : `${years} years`)

export function anniversaries(today: string, met: string | undefined, added: readonly Anniversary[]): Cue[] {
  const first = met ? nextFirstDay(met, today) : undefined
  const cues = added.flatMap(({ date, label }) => {
    const { on, years } = nextOccurrence(date, today)
    const text = `Mention once, offhandedly, that today is a date the user asked you to keep${years ? ` (${inYears(years)} on)` : ''}:`
    return on === today
      ? [afterTask(remark('anniversary', 56, `${today}:${date}:${label}`, text, label))]
      : []
  })
  if (first?.on !== today || !first.years) return cues
  const text = `Mention once, offhandedly, that you two first talked ${inYears(first.years)} ago today. Expect nothing back.`
  return [afterTask(remark('anniversary', 56, today, text)), ...cues]
}

/** She does not pry into an absence, but one that she was told of is the natural thing to ask about. */
export function welcome(today: string, absenceDays: number, threads: readonly Recollection[]): Cue[] {
  if (absenceDays < LONG_ABSENCE_DAYS) return []
  const greeting = 'It has been a while. Greet them in a few glad words: no reproach'
  const plans = threads.filter((thread) => thread.personal && canAskAbout(thread, today))
  const asking = plans.map(({ id, text }) => ({
    ...remark('welcome', 54, today, `${greeting}. Ask how this went, which they told you of:`, text),
    // The greeting is also this plan's one follow-up.
    once: `${THREAD}:${id}`,
  }))
  const plain = `${greeting}${plans.length > 0 ? '.' : ', and do not ask where they were.'}`
  return [...asking, remark('welcome', 54, today, plain)]
}

export function afterColdSpell(spells: readonly Recollection[], now: number): Cue[] {
  const text =
    'You were cool towards the user lately. Make up for it once, indirectly, with a small kindness. ' +
    'Do not bring up what they said, and ask for nothing.'
  return spells
    .filter(({ at }) => now - at < FOLLOW_UP_WITHIN_MS)
    .map(({ id }) => afterTask(remark('follow-up', 52, id, text)))
}

/** A confidence is theirs to raise, and what is still ahead has not turned out yet. */
function canAskAbout({ sensitive, due }: Recollection, today: string): boolean {
  return !sensitive && (due === undefined || due < today)
}

/**
 * Questions about what she was told would happen. They belong at the start of a conversation or a day. One whose
 * date has passed also takes a later turn, unless she has asked something in this history already.
 */
export function openThreads(threads: readonly Recollection[], composing: Composing): Cue[] {
  const { now, timeZone, message, perception, held } = composing
  const dateOf = (at: number) => localTime(at, timeZone).date
  const today = dateOf(now)
  const isOpening = message?.first || daysAway(composing) > 0
  const isTimely = ({ due, at }: Recollection) => {
    if (due !== undefined) return isOpening || !(THREAD in held)
    // What came up today is hardly news by the end of the next task.
    return isOpening && (!perception.midTask || dateOf(at) < today)
  }
  const text =
    'Unless they have said, or only put it off, ask once, briefly, how this earlier matter turned out:'
  return threads
    .filter((thread) => canAskAbout(thread, today) && isTimely(thread))
    .toSorted((a, b) => (b.due ?? '').localeCompare(a.due ?? ''))
    .map(({ id, text: quote, personal }) => ({ ...afterTask(remark(THREAD, 50, id, text, quote)), personal }))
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
