import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type { BackgroundService } from '../background/background.ts'
import type { Cue, Persona, SettledTurn, Surroundings } from '../contract/index.ts'
import { withdrawStandingCues } from '../cues/notes.ts'
import type { OnceCues } from '../cues/once.ts'
import type { Doctor } from '../doctor/doctor.ts'
import type { ErasureCounter } from '../erasure/erasure-counter.ts'
import type { AgentLoopHandlers, Step, StepChanges } from '../host/agent-loop.ts'
import {
  isHuman,
  isNotes,
  kindOf,
  routeOf,
  systemPromptHolds,
  textOf,
  timeZoneOf,
  typedTextOf,
} from '../host/messages.ts'
import type { Registry } from '../layers/registry.ts'
import type { Section } from '../layers/section.ts'
import type { Waterfall } from '../layers/waterfall.ts'
import type { createRelationship } from '../relationship/index.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import { type History, readHistory } from '../sessions/history.ts'
import type { Presence } from '../sessions/presence.ts'
import type { OpenTurn, SessionState, Sessions } from '../sessions/sessions.ts'
import type { Switches } from '../switches/switches.ts'
import type { Workspaces } from '../workspaces/workspaces.ts'
import type { Composer } from './composer.ts'
import { RECENT_TURNS, type Reader } from './reader.ts'
import { toSettledTurn } from './settled-turn.ts'

interface Dependencies {
  readonly surroundings: Surroundings
  readonly registry: Registry
  readonly waterfall: Waterfall
  readonly switches: Switches
  readonly sessions: Sessions
  readonly workspaces: Workspaces
  readonly presence: Presence
  readonly section: Section
  readonly reader: Reader
  readonly composer: Composer
  readonly onceCues: OnceCues
  readonly relationship: ReturnType<typeof createRelationship>
  readonly background: BackgroundService
  readonly doctor: Doctor
  readonly erasureCounter: ErasureCounter
  persona(): Persona
}

const onceIds = (cues: readonly Cue[] = []) => cues.flatMap(({ once }) => once ?? [])

/** After a restart only the history can tell whether its summary was already overridden. */
function wasCompacted(state: SessionState, { summaryId, notes }: History): boolean {
  if (state.cuedDiscreet === undefined && notes.overridden) state.summaryId = summaryId
  return summaryId !== undefined && summaryId !== state.summaryId
}

/** A whole turn, in the order in which it happens. */
export function createTurnHandlers(dependencies: Dependencies): AgentLoopHandlers {
  const { surroundings, registry, waterfall, switches, sessions, presence, section, reader } = dependencies
  const { composer, onceCues, relationship, background, doctor, persona, workspaces, erasureCounter } =
    dependencies

  /** 1. dsh assembles the system prompt and the tools, before every step. */
  function assemblePrompt(session: Session) {
    const state = sessions.of(session)
    const isOff = sessions.whyOff(state) !== null
    if (isOff && state.section !== '') state.hasStaleSection = true
    state.section = isOff ? '' : section(persona(), sessions.sectionKind(session))
    return { section: state.section, hiddenTools: isOff ? registry.tools() : [] }
  }

  /** 1a. If the session's project has just been found in a new folder, its memories and skills move there first. */
  function prepareStep(session: Session) {
    const isFirst = !sessions.of(session).isReady && !sessions.whyOff(sessions.of(session))
    return isFirst && workspaces.hasMovesToMake() ? workspaces.catchUp() : undefined
  }

  /** 2. dsh is about to call the model, and takes at most one message of notes. */
  async function beforeStep(session: Session, step: Step): Promise<StepChanges> {
    const state = sessions.of(session)
    const history = readHistory(session.deriveMessages())
    // A step with nothing to answer ends the turn. A message of ours would turn it into a model call.
    if (step.messages.length === 0 && !(step.step > 1 && history.awaitsToolAnswer)) return {}

    const turn = kindOf(session) === 'main' ? sessions.enterTurn(state, step.turn) : undefined
    if (turn) turn.erasureCount ??= erasureCounter.count()
    if (sessions.whyOff(state)) return leave(state, history)
    if (!state.isReady) await composer.waitForLayers()
    state.isReady = true
    if (!turn) return { notes: await briefSubagent(state, step, history) }

    const hasMessage = await readMessages(state, turn, step, history)
    return { notes: await composeNotes(state, turn, step, history, hasMessage) }
  }

  /** 2a. While she is off, what the model still holds of her is taken back, once. */
  function leave(state: SessionState, history: History): StepChanges {
    const dropsEarlierPrompt = state.hasStaleSection
    state.hasStaleSection = false
    state.reading = undefined
    return { notes: withdrawStandingCues(history.notes), dropsEarlierPrompt }
  }

  /** 2b. A subagent gets notes as it starts and after compaction, and none of the other hooks run for it. */
  async function briefSubagent(state: SessionState, { step, messages }: Step, history: History) {
    if (step > 1 && history.summaryId === state.summaryId) return undefined
    state.summaryId = history.summaryId
    const delegation = {
      session: sessions.conversation(state),
      now: surroundings.now(),
      timeZone: reader.presence().timeZone,
      persona: persona(),
      task: messages.filter(isHuman).map(textOf).join('\n'),
    }
    return composer.briefSubagent(delegation, history.notes)
  }

  /** 3. The layers perceive and appraise each human message. Returns whether there was one. */
  async function readMessages(
    state: SessionState,
    turn: OpenTurn,
    { step, messages }: Step,
    history: History,
  ) {
    const human = messages.filter(isHuman)
    for (const message of human) {
      const reading = await reader.readMessage(state, {
        id: message.id,
        text: typedTextOf(message, messages),
        timeZone: timeZoneOf(message),
        lastReply: history.lastReply,
        first: history.isEmpty && turn.readings.length === 0,
        steering: step > 1 || turn.readings.length > 0,
      })
      turn.readings.push(reading)
      state.reading = reading
    }
    return human.length > 0
  }

  /** 4. The layers compose cues, and those that pass the gate become the notes. */
  async function composeNotes(
    state: SessionState,
    turn: OpenTurn,
    { step }: Step,
    history: History,
    hasMessage: boolean,
  ) {
    const compacted = wasCompacted(state, history)
    if (!state.reading || (!hasMessage && step === 1)) {
      state.reading = await reader.readWithoutMessage(state, history.lastReply)
    } else if (!hasMessage && !compacted && state.cuedDiscreet === switches.isDiscreet()) {
      // An ordinary tool step: nothing has changed that the model needs to hear of.
      return undefined
    }

    const situation = reader.situationOf(state.reading, state)
    const { cues, text } = await composer.compose({
      situation,
      sent: history.notes,
      compacted,
      standingCues: state.standingCues,
      occasion: hasMessage ? 'message' : situation.message ? 'change' : 'no message',
      claim: onceCues.claim,
    })
    state.cuedDiscreet = situation.discreet
    if (text !== undefined) turn.pendingNotes = { cues, summaryId: history.summaryId }
    return text
  }

  /** 5. dsh logs the messages, the notes, the tool calls and the reply. */
  function afterEvent(session: Session, event: SessionEvent): void {
    const type: string = event.type
    if (type === 'assistant/chunk' || kindOf(session) !== 'main') return
    const state = sessions.of(session)
    if (type === 'compaction/start') background.wake({ flush: session.id })
    state.turn?.events.push(event)
    if (event.type === 'user/message' && isNotes(event.data)) confirmNotes(state)
    if (event.type === 'turn/end') endTurn(state, event.data.reason.kind === 'completed')
  }

  /** 5a. Notes count as sent, and once-cues as spent, only when they are in the log. */
  function confirmNotes(state: SessionState): void {
    const { turn } = state
    if (!turn?.pendingNotes) return
    const { cues, summaryId } = turn.pendingNotes
    turn.pendingNotes = undefined
    turn.sentKeys.push(...cues.map(({ key }) => key))
    state.summaryId = summaryId
    onceCues.spend(onceIds(cues))
  }

  /** 6. The turn ends. All that takes time is deferred, so that the user's next message does not wait. */
  function endTurn(state: SessionState, completed: boolean): void {
    const route = routeOf(state.session)
    if (route) background.noteRoute(route)
    if (completed && state.section) doctor.noteSection(systemPromptHolds(state.session, state.section))
    const settled = state.turn && closeTurn(state, state.turn, completed)
    if (settled) surroundings.defer(SERVICE_NAME, settle(settled))
    if (sessions.whyOff(state)) return
    surroundings.defer(SERVICE_NAME, surroundings.giveWay().then(doctor.watch))
    // The turn may have made commits, by which the project is known if it moves to another disk.
    surroundings.defer(
      SERVICE_NAME,
      surroundings.giveWay().then(() => workspaces.recognise(state.location.root)),
    )
  }

  /** 6a. Gives the turn only if it may be learned from. */
  function closeTurn(state: SessionState, turn: OpenTurn, completed: boolean): SettledTurn | undefined {
    sessions.notePrivacy(state)
    const settled = toSettledTurn(state, turn, completed, reader)
    state.turn = undefined
    for (const id of onceIds(turn.pendingNotes?.cues)) onceCues.release(id)
    if (!settled) return undefined
    const latest = {
      messageId: settled.message.id,
      mode: settled.perception.mode,
      usedTools: settled.usedTools,
    }
    state.recentTurns = [...(state.recentTurns ?? []), latest].slice(-RECENT_TURNS)
    const source = { session: state.session.id, turn: turn.number, workspace: settled.session.workspace }
    const isErased = erasureCounter.tookSince(turn.erasureCount ?? 0, source)
    return turn.was.off || isErased || switches.isUncertain() ? undefined : settled
  }

  /** 7. The turn is put down for review, the layers write their files, and the relationship grows. */
  async function settle(turn: SettledTurn): Promise<void> {
    try {
      background.offerForReview(turn)
    } catch (error) {
      surroundings.report(SERVICE_NAME, error)
    }
    const grow = async () => {
      const growth = await waterfall('settle', turn)
      background.wake()
      await relationship.grow(turn, growth)
    }
    await Promise.all([grow(), presence.save(turn.session)])
  }

  return { assemblePrompt, prepareStep, beforeStep, afterEvent }
}
