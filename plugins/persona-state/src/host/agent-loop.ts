import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { Config } from '../config.ts'
import type { SettledTurn } from '../contract/index.ts'
import { OWN } from '../layers/registry.ts'
import type { Parts } from '../parts.ts'
import { createRecorder } from '../turn/recorder.ts'
import { createStepper } from '../turn/step.ts'
import { kindOf, routeOf, systemPromptHolds } from './session.ts'

/** dsh's own identity and deployment persona come before, and its tool guidance after. */
const SECTION_ORDER = 10
const VARIABLE = 'persona_core'

/** The only listeners on the host's turn. None of them lets an error of ours through. */
export function followTurns(ctx: Context, parts: Parts, { notesFirst }: Config): void {
  const { around, tabs, doctor, background } = parts
  const step = createStepper(parts)
  const record = createRecorder(parts)
  const sentSection = new WeakMap<Session, string>()

  function contained<T>(work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      around.report(OWN, error)
      return undefined
    }
  }

  function sectionFor(session: Session): string {
    const text = tabs.whyOff(tabs.of(session))
      ? ''
      : parts.section(parts.persona(), tabs.sectionKind(session))
    sentSection.set(session, text)
    return text
  }

  async function settle(turn: SettledTurn): Promise<void> {
    const grown = parts.registry.run('settle', turn).then((answers) => {
      background.wake()
      return parts.relationship.grow(
        turn,
        answers.map(({ value }) => value),
      )
    })
    await Promise.all([grown, parts.presence.save(turn.session)])
  }

  function onEvent(session: Session, event: SessionEvent): void {
    const type: string = event.type
    if (type === 'compaction/start') background.wake({ flush: session.id })
    const turn = record(tabs.of(session), event)
    if (event.type !== 'turn/end') return

    const route = routeOf(session)
    if (route) background.noteRoute(route)
    if (turn) around.defer(OWN, settle(turn))
    const section = sentSection.get(session)
    if (section && event.data.reason.kind === 'completed')
      doctor.noteSection(systemPromptHolds(session, section))
    if (!tabs.whyOff(tabs.of(session))) around.defer(OWN, doctor.watch())
  }

  // A section's own text is a template, in which a user's literal {{braces}} would fail the turn. A value is not.
  ctx.systemPrompt.variable(
    VARIABLE,
    ({ agent }) => (agent && contained(() => sectionFor(agent.session))) ?? '',
  )
  ctx.systemPrompt.section({ name: 'persona-core', order: SECTION_ORDER, text: `{{${VARIABLE}}}` })

  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    if (!agent || !contained(() => tabs.whyOff(tabs.of(agent.session)))) return assembly
    return { ...assembly, tools: assembly.tools.filter(({ name }) => !parts.registry.ownsTool(name)) }
  })

  ctx.on(
    'agent/pre-step',
    async ({ agent: { session }, signal, ...position }, next) => {
      const decision = await next()
      if (decision.kind === 'reject' || signal.aborted || kindOf(session) !== 'main') return decision
      try {
        const { messages } = decision
        const notes = await step(tabs.of(session), { ...position, messages })
        if (!notes) return decision
        return { ...decision, messages: notesFirst ? [notes, ...messages] : [...messages, notes] }
      } catch (error) {
        around.report(OWN, error)
        return decision
      }
    },
    // Outermost, so that compaction and every other listener have had their say.
    { prepend: true },
  )

  ctx.on('session/event', (session, event) => {
    if (kindOf(session) === 'main') contained(() => onEvent(session, event))
  })
}
