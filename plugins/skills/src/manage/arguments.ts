// The inputs of the actions: their shapes, how a command line gives them, and which skill they mean.
import type { Caller } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { refusalMessages } from '../languages/refusal-messages.ts'
import { proposalOf } from '../store/history.ts'
import type { Library } from '../store/library.ts'
import type { Skill } from '../store/skill.ts'

/** Without a `workspace`, the name is looked for in the caller's workspace and then everywhere. */
export const Target = v.object({ name: v.optional(v.string()), workspace: v.nullish(v.string()) })
export type Target = v.InferOutput<typeof Target>

export const VersionedTarget = v.object({
  ...Target.entries,
  version: v.optional(v.pipe(v.number(), v.integer())),
})
export type VersionedTarget = v.InferOutput<typeof VersionedTarget>

export const ScopeChange = v.object({ ...Target.entries, to: v.nullish(v.string()) })
export const Merge = v.object({
  ...Target.entries,
  absorbed: v.string(() => refusalMessages().noSecondSkill),
})
export const Edit = v.object({ ...Target.entries, text: v.string(), original: v.string() })
export const Export = v.object({
  ...Target.entries,
  into: v.optional(v.string()),
  force: v.optional(v.boolean(), false),
})

/** Reads `<name> [second] [--everywhere] [--force]`. */
function parseArguments(rest: string) {
  const words = rest.split(/\s+/).filter(Boolean)
  const [name, second, ...extra] = words.filter((word) => word !== '--everywhere' && word !== '--force')
  if (extra.length > 0) throw new Error(refusalMessages().tooManyArguments)
  const target = { name, workspace: words.includes('--everywhere') ? null : undefined }
  return { target, second, force: words.includes('--force') }
}

export function parseName(rest: string) {
  const { target, second, force } = parseArguments(rest)
  if (second) throw new Error(refusalMessages().oneSkill)
  return { ...target, force }
}

export function parseNameAndVersion(rest: string) {
  const { target, second } = parseArguments(rest)
  return { ...target, version: second && Number(second.replace(/^v/, '')) }
}

export function parseScopeChange(rest: string) {
  const { target, second } = parseArguments(rest)
  if (second === 'everywhere') return { ...target, to: null }
  if (second === 'here' || second === 'workspace') return target
  throw new Error(refusalMessages().usage('/persona skills scope <name> here|everywhere'))
}

export function parseMerge(rest: string) {
  const { target, second } = parseArguments(rest)
  return { ...target, absorbed: second }
}

export function createFinder(library: Library) {
  function candidates({ name, workspace }: Target, { session }: Caller): Skill[] {
    const skills =
      workspace === undefined ? library.visibleFrom(session?.workspace ?? null) : library.inScope(workspace)
    return skills.filter((skill) => name === undefined || skill.name === name)
  }

  function find(target: Target, caller: Caller): Skill {
    if (!target.name) throw new Error(refusalMessages().noName)
    const [skill] = candidates(target, caller)
    if (!skill) throw new Error(refusalMessages().unknown(target.name))
    return skill
  }

  /** The name may be left out while only one proposal waits. */
  function findWaiting(target: Target, caller: Caller): Skill {
    const waiting = candidates(target, caller).filter(({ history }) => proposalOf(history))
    if (target.name) return waiting[0] ?? find(target, caller)
    if (waiting.length > 1)
      throw new Error(refusalMessages().ambiguous(waiting.map(({ name }) => name).join(', ')))
    if (!waiting[0]) throw new Error(refusalMessages().noneWaiting)
    return waiting[0]
  }

  return { find, findWaiting }
}
