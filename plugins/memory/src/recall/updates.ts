// Keeps a history that has been briefed up to date, a line at a time. The service sends a cue only when its text
// differs from what the history holds, so one change costs one line.
import type { Cue } from 'dsh-persona-core-state'
import type { Memory } from '../store/memory.ts'
import { latestAdditions, mayVolunteer, type View } from './briefing.ts'
import { isConfidence } from './confidences.ts'
import { PRIORITY } from './cues.ts'
import { briefingCueOf, cameAlone, cueOf, idIn, isRule, keyOf, withinBudget } from './label.ts'
import { isUpToDate } from './portrait.ts'

const FORGOTTEN = 'The user had this memory forgotten. Never use or mention it.'
const OUTDATED = 'This memory is outdated; disregard it.'

/** About ten facts. After an import of hundreds, the rest come when they are relevant. */
const NEWS_TOKENS = 300

type Held = Readonly<Record<string, string>>

/** A withdrawal cannot wait for room in `cueTokens`. */
const withdrawal = (key: string, text: string): Cue => ({
  key,
  text,
  priority: PRIORITY.withdrawn,
  briefing: true,
})

/** For each memory that the model has seen, what stands in its place now. */
export function correctionCues(
  { store, audience, clock }: View,
  held: Held,
  shownByTool: Iterable<string>,
): Cue[] {
  function correct(key: string, id: string): Cue[] {
    const memory = store.get(id)
    if (!memory || memory.withheldAt) return [withdrawal(key, FORGOTTEN)]
    if (memory.kind === 'portrait') return isUpToDate(store, memory) ? [] : [withdrawal(key, OUTDATED)]
    const latest = store.latestOf(memory)
    if (latest.withheldAt || !audience.inScope(latest)) return [withdrawal(key, OUTDATED)]
    const line = held[key]
    if (line === undefined && latest === memory) return []
    // The line keeps the form in which it came, or it would be sent again for its label alone.
    const form = !isRule(latest) && cameAlone(held[keyOf(latest)] ?? line ?? '') ? cueOf : briefingCueOf
    const cue = form(latest, clock, PRIORITY.changed)
    if (cue.key === key) return [cue]
    return [withdrawal(key, OUTDATED), ...(keyOf(latest) in held || mayFollow(memory, latest) ? [cue] : [])]
  }

  return [...new Set([...Object.keys(held), ...shownByTool])].flatMap((key) => {
    const id = idIn(key)
    return id === undefined ? [] : correct(key, id)
  })
}

/** A fact that she had in mind does not bring in a confidence that replaced it. */
const mayFollow = (old: Memory, latest: Memory) => !isConfidence(latest) || isConfidence(old)

/** It came up in this very conversation, so the model has it already. A command's text never reaches the model. */
export const wasLearnedIn = ({ source }: Memory, sessionId: string): boolean =>
  source.session === sessionId && (source.how === 'distilled' || source.how === 'tool')

/** The facts that were added elsewhere since the newest one that the history holds. */
export function newsCues(view: View, held: Held, sessionId: string): Cue[] {
  const { store, clock } = view
  const news = latestAdditions(store).flatMap((facts) => {
    const newestHeld = facts.findIndex((memory) => keyOf(memory) in held)
    return newestHeld < 0 ? facts : facts.slice(0, newestHeld)
  })
  const cues = news
    .filter(
      (memory) => store.isCurrent(memory) && mayVolunteer(memory, view) && !wasLearnedIn(memory, sessionId),
    )
    .map((memory) => briefingCueOf(memory, clock, PRIORITY.changed))
  return withinBudget(cues, NEWS_TOKENS)
}
