import { detectLanguage, ownProse } from '@persona-core/text'
import type { HumanMessage, Moment, Perceived, Persona, Situation, Standing } from '../contract/index.ts'
import type { Registry } from '../layers/registry.ts'
import { perceive } from '../perception/index.ts'
import type { Switches } from '../switches/switches.ts'
import { type History, lastExchanges } from './history.ts'
import type { Presence } from './presence.ts'
import { mergeReports, situate } from './situation.ts'
import type { OpenTurn, Reading, Tab, Tabs } from './tabs.ts'
import { knownTimeZone, systemTimeZone } from './time-zone.ts'

export const RECENT_TURNS = 4

interface Parts {
  readonly registry: Registry
  readonly tabs: Tabs
  readonly switches: Switches
  readonly presence: Presence
  readonly timeZone: string | undefined
  now(): number
  persona(): Persona
  standing(): Standing
}

export interface Incoming extends Pick<HumanMessage, 'id' | 'text' | 'first' | 'steering'> {
  readonly timeZone: string | undefined
}

const UNDER_WAY = { mode: 'work', midTask: true } as const
const NO_CONVERSATION = { id: '', workspace: '', confidential: false }

/** Runs perceive and appraise, and keeps their result true to what has changed since. */
export function createReader(parts: Parts) {
  const { registry, tabs, switches, presence } = parts

  let latestBrowserZone: string | undefined

  const zoneOr = (browser: string | undefined) => browser ?? parts.timeZone ?? systemTimeZone()
  const isWorkTool = (tool: string) => !registry.ownsTool(tool)

  function readOwn(tab: Tab, text: string) {
    const prose = ownProse(text)
    const own = parts.persona().language?.slice(0, 2)
    const hint = tab.language ?? (own === 'ja' || own === 'zh' ? own : undefined)
    tab.language = detectLanguage(prose, hint) ?? tab.language
    return { prose, own: perceive({ text, prose, recent: tab.recent ?? [] }) }
  }

  /** A resumed session picks up the mode and language in which it left off. */
  function catchUp(tab: Tab): void {
    if (tab.recent) return
    tab.recent = []
    for (const { text, tools } of lastExchanges(tab.session.deriveMessages(), RECENT_TURNS)) {
      tab.recent = [...tab.recent, { mode: readOwn(tab, text).own.mode, usedTools: tools.some(isWorkTool) }]
    }
  }

  function momentOf(
    tab: Tab | undefined,
    lastReply: string | undefined,
    browser: string | undefined,
  ): Moment {
    return {
      session: tab ? tabs.conversation(tab) : NO_CONVERSATION,
      turn: tab?.turn?.number ?? 0,
      now: parts.now(),
      timeZone: zoneOr(browser),
      persona: parts.persona(),
      discreet: switches.isDiscreet(),
      lastTalkAt: presence.read().lastTalkAt,
      lastReply,
      message: undefined,
    }
  }

  async function appraise<P extends Perceived>(perceived: P, language: string | undefined) {
    const stances = (await registry.run('appraise', perceived)).map(({ value }) => value)
    return { perceived, stances, language }
  }

  return {
    isWorkTool,

    warmUp({ text }: { text: string }): void {
      detectLanguage(text)
      perceive({ text, prose: ownProse(text), recent: [] })
    },

    presence: () => ({
      timeZone: zoneOr(latestBrowserZone),
      lastTalkAt: presence.read().lastTalkAt,
      discreet: switches.isDiscreet(),
      distress: presence.distress(),
    }),

    async hear(
      tab: Tab,
      history: History,
      { timeZone, ...incoming }: Incoming,
    ): Promise<OpenTurn['heard'][number]> {
      catchUp(tab)
      const { prose, own } = readOwn(tab, incoming.text)
      const message = { ...incoming, prose, language: tab.language }
      latestBrowserZone = knownTimeZone(timeZone)
      const moment = { ...momentOf(tab, history.lastReply, latestBrowserZone), message }
      presence.hear(moment.session, own.distress)
      const underWay = incoming.steering && tab.turn?.usedTools
      const read = { ...own, ...(underWay && UNDER_WAY), distress: presence.distress() }
      const reports = await registry.run('perceive', { ...moment, mode: read.mode, distress: read.distress })
      const perception = mergeReports(
        read,
        reports.map(({ value }) => value),
      )
      return appraise({ ...moment, perception }, tab.language)
    },

    /** With no message to go by: a turn without human text, which is work, or a preview, which keeps the mode. */
    glance(
      tab: Tab | undefined,
      lastReply: string | undefined,
      preview?: { persona: Persona },
    ): Promise<Reading> {
      if (tab) catchUp(tab)
      const before = tab?.reading?.perceived
      const mode = (preview && tab?.recent?.at(-1)?.mode) || 'work'
      const perception = mergeReports(
        { mode, midTask: true, distress: presence.distress(), goodbye: false },
        [{ familiarity: before?.perception.familiarity, baseline: before?.perception.baseline }],
      )
      return appraise(
        { ...momentOf(tab, lastReply, before?.timeZone ?? latestBrowserZone), ...preview, perception },
        tab?.language,
      )
    },

    /** Discreet mode, distress and a confidential mark reach a turn that is already running. */
    situate({ perceived, stances, language }: Reading, tab: Tab | undefined): Situation {
      const current = {
        ...perceived,
        ...(tab && { session: tabs.conversation(tab) }),
        discreet: switches.isDiscreet(),
        perception: { ...perceived.perception, distress: presence.distress() },
      }
      return situate(current, stances, parts.standing(), language)
    },
  }
}

export type Reader = ReturnType<typeof createReader>
