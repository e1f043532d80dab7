// What the model is shown of the skills that exist, so that it improves one in place of adding its twin.
import type { ToolCall } from 'dsh-persona-core-state'
import { currentVersion, proposalOf } from '../store/history.ts'
import { descriptionOf, latestTextOf, type Skill, stateOf } from '../store/skill.ts'
import type { Draft } from './draft.ts'

/** Thirty whole skills would cost more than the work itself, so only the likeliest to be revised are whole. */
const SHOWN_WHOLE = 5

interface CatalogEntry {
  readonly name: string
  readonly description: string
  readonly text?: string
}

/** The keys are those that the model's instruction names. */
export interface Catalog {
  readonly yourSkills: readonly CatalogEntry[]
  readonly otherSkills: readonly CatalogEntry[]
  readonly rejected: readonly CatalogEntry[]
}

interface Sources {
  /** All of ours that apply in the workspace. */
  readonly skills: readonly Skill[]
  readonly revisable: readonly Skill[]
  readonly dshSkills: readonly CatalogEntry[]
  readonly calls: readonly ToolCall[]
  /** A refused draft. The skills that it would change are shown whole. */
  readonly wanted?: Draft | null
}

const wordsIn = (text: string) => new Set(text.toLowerCase().match(/[a-z\d_]{3,}/g))

/** The texts whose commands were checked, or chosen by the user, when they were written. */
export function textsOf({ history }: Skill): string[] {
  return [currentVersion(history), proposalOf(history)].flatMap((version) => version?.text ?? [])
}

export function catalogFor({ skills, revisable, dshSkills, calls, wanted }: Sources): Catalog {
  const entryOf = (skill: Skill): CatalogEntry => ({ name: skill.name, description: descriptionOf(skill) })
  const isDormant = (skill: Skill) => stateOf(skill) === 'dormant'
  const isAmong = (some: readonly { name: string }[]) => (one: { name: string }) =>
    some.some(({ name }) => name === one.name)

  const workWords = wordsIn(JSON.stringify(calls.map((call) => call.arguments)))
  const wantedNames = wanted ? [wanted.name, ...wanted.replaces] : []
  const relevance = (skill: Skill) =>
    wantedNames.includes(skill.name)
      ? Number.MAX_SAFE_INTEGER
      : [...wordsIn(latestTextOf(skill))].filter((word) => workWords.has(word)).length

  const otherSkills = [
    ...skills.filter((skill) => !isAmong(revisable)(skill) && !isDormant(skill)).map(entryOf),
    ...dshSkills.map(({ name, description }) => ({ name, description })),
  ]
  const yourSkills = revisable
    .filter((skill) => !isDormant(skill) && !isAmong(otherSkills)(skill))
    .sort((a, b) => relevance(b) - relevance(a))
    .map(
      (skill, rank): CatalogEntry => ({
        ...entryOf(skill),
        text: rank < SHOWN_WHOLE ? latestTextOf(skill) : undefined,
      }),
    )
  return { yourSkills, otherSkills, rejected: revisable.filter(isDormant).map(entryOf) }
}
