import type { Context } from '@deepseek-ai/cordis'
import { estimateTokens } from '@persona-core/text'
import type {} from 'dsh-persona-core-state'
import * as v from 'valibot'
import { warmUpPastCues } from './backstory/cues.ts'
import { createBackstory } from './backstory/index.ts'
import { detailCues } from './details.ts'
import { promptMessages } from './languages/prompt-messages.ts'
import { briefSection, fullSection } from './section.ts'
import { userCues } from './user-cues.ts'
import { voiceCues } from './voice-cues.ts'

export const name = 'persona-core-prompt'
export const inject = ['personaState']

const countWithDefault = (fallback: number) =>
  v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), fallback)

export const Config = v.optional(
  v.object({
    main: v.optional(v.boolean(), true),
    subagents: v.optional(v.picklist(['off', 'brief', 'full']), 'brief'),
    details: v.optional(v.object({ perTurn: countWithDefault(2), tokens: countWithDefault(250) }), {}),
    warnAboveTokens: countWithDefault(2000),
  }),
  {},
)

const SECTIONS = { off: () => '', brief: briefSection, full: fullSection }

export function apply(ctx: Context, config: v.InferOutput<typeof Config>): void {
  const state = ctx.personaState
  const sizes = { main: config.main ? 'full' : 'off', spawned: config.subagents } as const
  const sectionTokens = () => estimateTokens(SECTIONS[sizes.main](state.persona.current()))
  const backstory = createBackstory(state)

  state.join({
    name: 'prompt',
    order: 10,
    section: ({ persona, agent }) => SECTIONS[sizes[agent]](persona, agent),
    ...(config.main && {
      ...backstory,
      compose: (composing) => [
        ...voiceCues(composing),
        ...userCues(composing),
        ...detailCues(
          composing,
          state.policy.allows({ use: 'tell', what: { personal: true }, in: composing }),
          config.details,
        ),
        ...backstory.compose(composing),
      ],
    }),
    warmUp({ text }) {
      sectionTokens()
      warmUpPastCues(text, state.persona.current().name)
    },
    status: () => ({ sectionTokens: sectionTokens(), subagents: config.subagents, ...backstory.status() }),
    describeStatus: () => promptMessages().status(sectionTokens()),
    commandGroup: 'character',
    doctor() {
      const tokens = sectionTokens()
      const advice = promptMessages().tooLarge(tokens)
      return { ...backstory.doctor(), warnings: tokens > config.warnAboveTokens ? [advice] : [] }
    },
  })
}
