// Has her bring up a reminder that is due. The user asked for it, so it is no remark, and comes mid-task too.
import type { Composing, Cue } from 'dsh-persona-core-state'
import { describeDue, isToBeRaised } from '../reminders/due.ts'
import { isPersonal, type Memory } from '../store/memory.ts'
import { PRIORITY } from './cues.ts'
import { localDate, textOf } from './label.ts'
import { wasLearnedIn } from './updates.ts'

export const remindedIdIn = (key: string): string | undefined => /^remind:(.+)$/.exec(key)?.[1]

export function reminderCues(due: readonly Memory[], composing: Composing, updateTool: string): Cue[] {
  const { session, perception, now, timeZone } = composing
  // The day's one reminder is not spent on a guest, nor pressed on someone in a crisis.
  if (perception.familiarity === 'stranger' || perception.distress === 'crisis') return []
  const today = localDate(now, timeZone)
  const wasJustSet = (reminder: Memory) =>
    wasLearnedIn(reminder, session.id) &&
    !reminder.due?.includes('T') &&
    localDate(Date.parse(reminder.createdAt), timeZone) === today

  return due
    .filter((reminder) => isToBeRaised(reminder, composing) && !wasJustSet(reminder))
    .map((reminder) => ({
      key: `remind:${reminder.id}`,
      text:
        `Remind the user in this reply, in one line, as they asked${reminder.due ? ` (${describeDue(reminder.due, composing)})` : ''}. ` +
        `When they say it is done or unwanted, close it with ${updateTool}:`,
      quote: textOf(reminder),
      priority: PRIORITY.reminder,
      personal: isPersonal(reminder),
      briefing: true,
      // `remindedAt` is written after the turn. Until then, this id keeps another tab from saying it too.
      once: `reminder:${reminder.id}:${today}:${reminder.remindedAt ?? ''}`,
    }))
}
