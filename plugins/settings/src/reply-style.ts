import { describeReplyStyle, type ReplyStyle, ReplyStyleSchema } from '@persona-core/schema'
import { readValue } from '@persona-core/schema/file'
import type { Action, Conversation, Cue, Erasure, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { editingMessages } from './languages/editing-messages.ts'

/** Sessions are never announced as finished, so only the latest ones' overrides are kept. */
const MAX_OVERRIDES = 200

const Styles = v.record(v.string(), ReplyStyleSchema)
const Overrides = v.object({ workspaces: Styles, sessions: Styles })
type Overrides = v.InferOutput<typeof Overrides>

const Change = v.object({
  scope: v.picklist(['workspace', 'session']),
  target: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(4096))),
  style: ReplyStyleSchema,
})
type Change = v.InferOutput<typeof Change>

export type StyleView = Overrides & { readonly everywhere: ReplyStyle; readonly inForce: ReplyStyle }

function parseStyle(rest: string): unknown {
  if (rest === 'clear') return {}
  const pairs = rest.split(/[\s,]+/).map((pair) => pair.split('='))
  if (pairs.some((pair) => pair.length !== 2)) throw new Error(editingMessages().style.usage)
  return Object.fromEntries(pairs.map(([key, text = '']) => [key, readValue(`reply.${key}`, text)]))
}

function format({ inForce }: StyleView): string {
  const words = editingMessages().style
  const choices = (['lists', 'tables', 'emoji'] as const).map(
    (key) => inForce[key] !== undefined && words[key][inForce[key] ? 'on' : 'off'],
  )
  const rules = [inForce.length && words.length[inForce.length], ...choices].filter(Boolean)
  return words.inForce(rules.join('; ') || words.free)
}

/** Reply style for one workspace or session. It travels as a cue, so the prompt prefix is the same everywhere. */
export function createReplyStyle(state: PersonaState) {
  const document = state.document<Overrides>('settings/reply-style.json', {
    version: 1,
    schema: Overrides,
    initial: { workspaces: {}, sessions: {} },
  })

  function overrideFor(session: Conversation | undefined): ReplyStyle {
    const { workspaces, sessions } = document.read()
    return session ? { ...workspaces[session.workspace], ...sessions[session.id] } : {}
  }

  function view(session: Conversation | undefined): StyleView {
    const everywhere = state.persona.current().reply ?? {}
    return { everywhere, ...document.read(), inForce: { ...everywhere, ...overrideFor(session) } }
  }

  const store = (scope: Change['scope'], target: string, style: ReplyStyle) =>
    document.update((stored) => {
      const others = Object.entries(stored[`${scope}s`]).filter(([key]) => key !== target)
      const entries = describeReplyStyle(style) ? [...others, [target, style]] : others
      return { ...stored, [`${scope}s`]: Object.fromEntries(entries.slice(-MAX_OVERRIDES)) }
    })

  const read: Action<object, StyleView> = {
    name: 'style.read',
    input: v.object({}),
    run: (_, { session }) => view(session),
  }
  const set: Action<Change, StyleView> = {
    name: 'style.set',
    input: Change,
    async run({ scope, target, style }, { session }) {
      const place = target ?? (scope === 'session' ? session?.id : session?.workspace)
      if (!place) throw new Error(editingMessages().style.missing[scope])
      await store(scope, place, style)
      return view(session)
    },
    command: {
      name: 'style',
      arguments: 'workspace|session <key>=<value>... | clear',
      get summary() {
        return editingMessages().summaries.style
      },
      parse(rest) {
        const [, scope, settings] = /^(workspace|session)\s+(.+)$/s.exec(rest) ?? []
        if (!settings) throw new Error(editingMessages().style.usage)
        return { scope, style: parseStyle(settings) }
      },
      format,
    },
  }

  return {
    actions: [read, set],
    overrideFor,
    /** Empty where no override applies. */
    describe: (session: Conversation | undefined) =>
      describeReplyStyle(overrideFor(session)) && format(view(session)),
    cues(session: Conversation): Cue[] {
      const style = describeReplyStyle(overrideFor(session))
      return style
        ? [{ key: 'style', text: `Here, whatever the persona says: ${style}.`, priority: 82, standing: true }]
        : []
    },
    async moveWorkspace({ from, to }: { from: string; to: string }) {
      const { [from]: moved, [to]: existing } = document.read().workspaces
      if (!moved) return
      await store('workspace', to, { ...moved, ...existing })
      await store('workspace', from, {})
    },
    async erase(erasure: Erasure) {
      if (erasure.kind === 'workspace') await store('workspace', erasure.workspace, {})
    },
  }
}
