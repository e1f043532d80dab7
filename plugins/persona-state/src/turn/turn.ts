import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { writeNotes } from '../cues/notes.ts'
import type { Once } from '../cues/once.ts'
import { createNotesMessage, isHuman, textOf, timeZoneOf } from '../host/session.ts'
import type { Switches } from '../switches/switches.ts'
import type { Composer } from './composer.ts'
import { type History, survey } from './history.ts'
import type { Reader } from './reader.ts'
import type { OpenTurn, Tab, Tabs } from './tabs.ts'

interface Parts {
  readonly tabs: Tabs
  readonly switches: Switches
  readonly reader: Reader
  readonly compose: Composer
  readonly once: Once
}

interface Step {
  readonly turn: number
  readonly step: number
  /** What is about to enter the history. */
  readonly messages: readonly UserMessage[]
}

function openTurn(number: number): OpenTurn {
  return { number, heard: [], logged: new Set(), sent: [], reply: '', usedTools: false, wasOff: false }
}

/** After a restart only the history can tell whether its summary was already overridden. */
function wasCompacted(tab: Tab, { summaryId, held }: History): boolean {
  if (tab.cuedDiscreet === undefined && held.overridden) tab.summaryId = summaryId
  return summaryId !== undefined && summaryId !== tab.summaryId
}

function withdrawAll({ held }: History): string | undefined {
  const ended = [...held.cues].filter(([, { standing }]) => standing).map(([key]) => key)
  return writeNotes({ cues: [], ended, frame: false, override: false })
}

/** Gives the one message, if any, to add to a step of the user's own session. */
export function createStepper({ tabs, switches, reader, compose, once }: Parts) {
  return async (tab: Tab, { turn: number, step, messages }: Step): Promise<UserMessage | undefined> => {
    const history = survey(tab.session.deriveMessages())
    // A step with nothing to answer ends the turn. A message of ours would turn it into a model call.
    if (messages.length === 0 && !(step > 1 && history.awaitsToolAnswer)) return undefined

    if (tab.turn?.number !== number) tab.turn = openTurn(number)
    const { turn } = tab
    if (tabs.whyOff(tab)) {
      turn.wasOff = true
      tab.reading = undefined
      const text = withdrawAll(history)
      return text === undefined ? undefined : createNotesMessage(tab.session, text)
    }

    const human = messages.filter(isHuman)
    for (const message of human) {
      const heard = await reader.hear(tab, history, {
        id: message.id,
        text: textOf(message),
        timeZone: timeZoneOf(message),
        first: history.isEmpty && turn.heard.length === 0,
        steering: step > 1 || turn.heard.length > 0,
      })
      turn.heard.push(heard)
      tab.reading = heard
    }

    const compacted = wasCompacted(tab, history)
    if (human.length === 0) {
      if (step === 1 || !tab.reading) tab.reading = await reader.glance(tab, history.lastReply)
      else if (!compacted && tab.cuedDiscreet === switches.isDiscreet()) return undefined
    }
    if (!tab.reading) return undefined

    const situation = reader.situate(tab.reading, tab)
    const { cues, text } = await compose({
      situation,
      held: history.held,
      compacted,
      standing: tab.standing,
      step: human.length > 0 ? 'answer' : situation.message ? 'restore' : 'upkeep',
      claim: once.claim,
    })
    tab.cuedDiscreet = situation.discreet
    if (text === undefined) return undefined
    const notes = createNotesMessage(tab.session, text)
    turn.outgoing = { id: notes.id, cues, summaryId: history.summaryId }
    return notes
  }
}
