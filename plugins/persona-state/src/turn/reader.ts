import { detectLanguage, ownProse, supportedLanguage } from '@persona-core/text'
import type { HumanMessage, Moment, Perceived, Persona, Situation, Standing } from '../contract/index.ts'
import { kindOf } from '../host/messages.ts'
import { toolNamesIn } from '../host/tool-calls.ts'
import type { Registry } from '../layers/registry.ts'
import type { Waterfall } from '../layers/waterfall.ts'
import { perceive } from '../perception/index.ts'
import { knownTimeZone, systemTimeZone } from '../runtime/time-zone.ts'
import { lastExchanges } from '../sessions/history.ts'
import type { Presence } from '../sessions/presence.ts'
import type { MessageReading, OpenTurn, Reading, SessionState, Sessions } from '../sessions/sessions.ts'
import type { Switches } from '../switches/switches.ts'
import { buildSituation, mergeReports } from './situation.ts'

/** How far back the mode looks: enough to tell one lookup in a chat from a return to work. */
export const RECENT_TURNS = 4

const UNDER_WAY = { mode: 'work', midTask: true } as const
const NO_CONVERSATION = { id: '', workspace: '', confidential: false }

interface Dependencies {
  readonly registry: Registry
  readonly waterfall: Waterfall
  readonly sessions: Sessions
  readonly switches: Switches
  readonly presence: Presence
  readonly configuredTimeZone: string | undefined
  now(): number
  persona(): Persona
  standing(): Standing
}

interface Incoming extends Pick<HumanMessage, 'id' | 'text' | 'first' | 'steering'> {
  readonly timeZone: string | undefined
  readonly lastReply: string | undefined
}

/** Runs perceive and appraise, and keeps their result true to what has changed since. */
export function createReader(dependencies: Dependencies) {
  const { registry, waterfall, sessions, switches, presence, configuredTimeZone } = dependencies

  const latestBrowserZone = () => knownTimeZone(presence.read().timeZone)
  const latestTimeZone = () => latestBrowserZone() ?? configuredTimeZone ?? systemTimeZone()
  /** Her own tools, such as looking up a memory, are no sign of a task. */
  const isWorkTool = (tool: string) => !registry.tools().includes(tool)
  const usedWorkTools = (turn: OpenTurn | undefined) => toolNamesIn(turn?.events ?? []).some(isWorkTool)

  /** The session's latest turns, with a model's label in place of the rules' mode wherever there is one. */
  const recentTurns = (state: SessionState | undefined) =>
    (state?.recentTurns ?? []).map((turn) => ({
      ...turn,
      mode: presence.labelledMode(turn.messageId) ?? turn.mode,
    }))

  /** What the service itself reads in a text, before any layer does. */
  function readByRules(state: SessionState, text: string) {
    const prose = ownProse(text)
    const hint = state.language ?? supportedLanguage(dependencies.persona().language)
    state.language = detectLanguage(prose, hint) ?? state.language
    const perceived = perceive({ text, prose, recent: recentTurns(state) })
    // An image alone cannot be read here, and may well be the screenshot of a bug.
    return { prose, perceived: text.trim() ? perceived : { ...perceived, midTask: true } }
  }

  /** A resumed session picks up the mode and language in which it left off. */
  function restoreRecentTurns(state: SessionState): void {
    if (state.recentTurns) return
    state.recentTurns = []
    for (const { id, text, tools } of lastExchanges(state.session.deriveMessages(), RECENT_TURNS)) {
      const { mode } = readByRules(state, text).perceived
      state.recentTurns = [...state.recentTurns, { messageId: id, mode, usedTools: tools.some(isWorkTool) }]
    }
  }

  function momentOf(
    state: SessionState | undefined,
    lastReply: string | undefined,
    timeZone: string,
  ): Moment {
    return {
      session: state ? sessions.conversation(state) : NO_CONVERSATION,
      turn: state?.turn?.number ?? 0,
      now: dependencies.now(),
      timeZone,
      persona: dependencies.persona(),
      discreet: switches.isDiscreet(),
      lastTalkAt: presence.read().lastTalkAt,
      lastReply,
      message: undefined,
    }
  }

  async function appraise<P extends Perceived>(
    perceived: P,
    language: string | undefined,
  ): Promise<Reading<P>> {
    const stances = (await waterfall('appraise', perceived)).map(({ value }) => value)
    return { perceived, stances, language }
  }

  /** The switches and distress reach a turn that is already running. */
  function situationOf(
    { perceived, stances, language }: Reading,
    state: SessionState | undefined,
    discreet = switches.isDiscreet(),
  ): Situation {
    const was = state?.turn?.was
    const current = {
      ...perceived,
      ...(state && { session: sessions.conversation(state) }),
      discreet,
      perception: { ...perceived.perception, distress: presence.distress() },
    }
    // The gate opens again when discreet mode ends, but the rest of the turn stays on hold.
    const withHold = was?.discreet ? [...stances, { hold: true }] : stances
    const paused = was?.paused || switches.isLearningPaused()
    return buildSituation(current, withHold, dependencies.standing(), language, paused)
  }

  return {
    usedWorkTools,
    situationOf,

    /** Nothing while she is off there, for a subagent, and before a session's first step. */
    currentSituation(sessionId: string): Situation | undefined {
      const state = sessions.find(sessionId)
      if (!state?.reading || sessions.whyOff(state) || kindOf(state.session) !== 'main') return undefined
      return situationOf(state.reading, state)
    },

    warmUp({ text }: { text: string }): void {
      detectLanguage(text)
      perceive({ text, prose: ownProse(text), recent: [] })
    },

    presence: () => ({
      timeZone: latestTimeZone(),
      lastTalkAt: presence.read().lastTalkAt,
      discreet: switches.isDiscreet(),
      distress: presence.distress(),
    }),

    async readMessage(
      state: SessionState,
      { timeZone, lastReply, ...incoming }: Incoming,
    ): Promise<MessageReading> {
      restoreRecentTurns(state)
      const { prose, perceived } = readByRules(state, incoming.text)
      const browserZone = knownTimeZone(timeZone)
      const moment = {
        ...momentOf(state, lastReply, browserZone ?? configuredTimeZone ?? latestTimeZone()),
        message: { ...incoming, prose, language: state.language },
      }
      presence.hear(moment, perceived.alarm, browserZone)

      const underWay = incoming.steering && usedWorkTools(state.turn)
      const own = { ...perceived, ...(underWay && UNDER_WAY), distress: presence.distress() }
      const answers = await waterfall('perceive', { ...moment, mode: own.mode, distress: own.distress })
      const reports = answers.map(({ value }) => value)
      return appraise({ ...moment, perception: mergeReports(own, reports) }, state.language)
    },

    /** For a turn without human text, which is work, and for a preview, which keeps the session's mode. */
    readWithoutMessage(
      state: SessionState | undefined,
      lastReply: string | undefined,
      preview?: { persona: Persona },
    ): Promise<Reading> {
      if (state) restoreRecentTurns(state)
      const before = state?.reading?.perceived
      const mode = (preview && recentTurns(state).at(-1)?.mode) || 'work'
      const perception = mergeReports(
        { mode, midTask: true, distress: presence.distress(), goodbye: false },
        [{ familiarity: before?.perception.familiarity, baseline: before?.perception.baseline }],
      )
      const moment = momentOf(state, lastReply, before?.timeZone ?? latestTimeZone())
      return appraise({ ...moment, ...preview, perception }, state?.language)
    },
  }
}

export type Reader = ReturnType<typeof createReader>
