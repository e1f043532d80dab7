import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type { Cue, SettledTurn } from '../contract/index.ts'
import type { Once } from '../cues/once.ts'
import { isHuman, routeOf, textOf, toolsCalledIn } from '../host/session.ts'
import type { Switches } from '../switches/switches.ts'
import { RECENT_TURNS, type Reader } from './reader.ts'
import type { OpenTurn, Tab, Tabs } from './tabs.ts'

interface Parts {
  readonly tabs: Tabs
  readonly switches: Switches
  readonly reader: Reader
  readonly once: Once
}

const onceIds = (cues: readonly Cue[] = []) => cues.flatMap(({ once }) => once ?? [])

/** Follows what the host logs. At the end of a turn that may be learned from, it gives that turn. */
export function createRecorder({ tabs, switches, reader, once }: Parts) {
  function close(tab: Tab, turn: OpenTurn, completed: boolean): SettledTurn | undefined {
    tab.turn = undefined
    for (const id of onceIds(turn.outgoing?.cues)) once.release(id)

    const heard = turn.heard.filter(({ perceived }) => turn.logged.has(perceived.message.id))
    const messages = heard.map((reading) => ({
      ...reader.situate(reading, tab),
      message: reading.perceived.message,
    }))
    const last = messages.at(-1)
    if (!last) return undefined
    const { reply, usedTools, sent } = turn
    tab.recent = [...(tab.recent ?? []), { mode: last.perception.mode, usedTools }].slice(-RECENT_TURNS)
    if (turn.wasOff || tabs.whyOff(tab) || switches.isUncertain()) return undefined

    // A job reads the whole turn, so a hold on any part of it holds all of it.
    const hold =
      messages.some(({ appraisal }) => appraisal.hold) || heard.some(({ perceived }) => perceived.discreet)
    const appraisal = { ...last.appraisal, hold }
    return { ...last, appraisal, messages, reply, usedTools, completed, sent, route: routeOf(tab.session) }
  }

  return (tab: Tab, event: SessionEvent): SettledTurn | undefined => {
    const { turn } = tab
    if (!turn) return undefined
    if (event.type === 'turn/end') return close(tab, turn, event.data.reason.kind === 'completed')

    if (event.type === 'assistant/message') {
      const tools = toolsCalledIn(event.data.message)
      turn.usedTools ||= tools.some(reader.isWorkTool)
      turn.reply = tools.length === 0 ? textOf(event.data.message) : ''
    } else if (event.type === 'user/message' && isHuman(event.data)) {
      turn.logged.add(event.data.id)
    } else if (event.type === 'user/message' && event.data.id === turn.outgoing?.id) {
      const { cues, summaryId } = turn.outgoing
      turn.outgoing = undefined
      turn.sent.push(...cues.map(({ key }) => key))
      tab.summaryId = summaryId
      once.spend(onceIds(cues))
    }
    return undefined
  }
}
