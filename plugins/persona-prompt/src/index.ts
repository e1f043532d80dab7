import type { Context } from '@deepseek-ai/cordis'
import { estimateTokens } from '@persona-core/text'
import type {} from 'dsh-persona-core-state'
import * as v from 'valibot'
import { backstory } from './backstory/index.ts'
import { detailCues } from './details.ts'
import { briefSection, fullSection } from './section.ts'
import { voiceCues } from './voice-cues.ts'

export const name = 'persona-core-prompt'
export const inject = ['personaState']

const count = (fallback: number) => v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), fallback)

export const Config = v.optional(
  v.object({
    main: v.optional(v.boolean(), true),
    subagents: v.optional(v.picklist(['off', 'brief', 'full']), 'brief'),
    details: v.optional(v.object({ perTurn: count(2), tokens: count(250) }), {}),
    warnAboveTokens: count(2000),
  }),
  {},
)

const SECTIONS = { off: () => '', brief: briefSection, full: fullSection }

export function apply(ctx: Context, config: v.InferOutput<typeof Config>): void {
  const state = ctx.personaState
  const sizes = { main: config.main ? 'full' : 'off', spawned: config.subagents } as const
  const sectionTokens = () => estimateTokens(SECTIONS[sizes.main](state.persona.current()))
  const past = backstory(state)

  state.join({
    name: 'prompt',
    order: 10,
    section: ({ persona, agent }) => SECTIONS[sizes[agent]](persona),
    ...(config.main && {
      ...past,
      compose: (composing) => [
        ...voiceCues(composing),
        ...detailCues(composing, config.details),
        ...past.compose(composing),
      ],
    }),
    status: () => ({ sectionTokens: sectionTokens(), subagents: config.subagents, ...past.status() }),
    doctor() {
      const tokens = sectionTokens()
      const advice = `Her section costs about ${tokens} tokens in every request. Move what is rarely needed into "details".`
      return { ...past.doctor(), warnings: tokens > config.warnAboveTokens ? [advice] : [] }
    },
  })
}
