// The text of /persona skills and /persona skills show.
import type { Evidence } from '../store/history.ts'
import type { Overview, SkillDetail, SkillSummary, VersionView } from './types.ts'

const STUDY_OUTCOMES = { proposed: 'made a proposal', nothing: 'kept nothing', refused: 'was refused' }

const dateOf = (at: number) => new Date(at).toLocaleDateString('sv')

export const scopeOf = (workspace: string | null) => workspace ?? 'everywhere'

function factsOf({ state, learned, version, uses, unused, shadowed, proposal }: SkillSummary): string {
  const facts = [
    {
      active: `version ${version}`,
      disabled: 'disabled',
      proposed: 'new',
      dormant: 'not in use',
      broken: 'broken',
    }[state],
    !learned && 'your own',
    proposal && `version ${proposal.number} waits for your approval`,
    version && `uses: ${uses.count}, succeeded: ${uses.succeeded}, failed: ${uses.failed}`,
    unused && 'long unused',
    shadowed && 'another skill of this name is used in its place',
  ]
  return facts.filter(Boolean).join('; ')
}

function lineOf(skill: SkillSummary): string {
  return `${skill.name} (${factsOf(skill)}): ${skill.problem ?? skill.description}`
}

export function formatOverview({ skills, lastStudy, served }: Overview): string {
  const groups = Map.groupBy(skills, ({ workspace }) => (workspace ? 'This workspace:' : 'Everywhere:'))
  const paragraphs = [
    !served && 'dsh has no skill service here, so no skill is served or learned.',
    skills.length === 0 && 'No skills yet. After a piece of work, /persona skills learn makes one from it.',
    ...[...groups].map(([title, group]) => [title, ...group.map(lineOf)].join('\n')),
    skills.some(({ proposal }) => proposal) &&
      'Answer a proposal with /persona skills show|accept|reject <name>.',
    skills.some(({ unused }) => unused) &&
      'Retire what goes unused with /persona skills disable <name>, or join two with /persona skills merge <name> <other>.',
    lastStudy &&
      `The last study (${dateOf(lastStudy.at)}) ${STUDY_OUTCOMES[lastStudy.outcome]}: ${lastStudy.reason}`,
  ]
  return paragraphs.filter(Boolean).join('\n\n')
}

function formatEvidence({ trigger, turns, modelCalls }: Evidence): string {
  return [
    trigger,
    ...turns.map(({ session, turn }) => `session ${session} turn ${turn}`),
    ...modelCalls.map(({ model, tokens }) => `${model}, ${tokens} tokens`),
  ].join('; ')
}

function formatVersion({ number, at, author, status, restores, reason, evidence }: VersionView): string {
  const origin = restores ? `a rollback to version ${restores}` : author === 'user' ? 'by you' : 'by her'
  const heading = `Version ${number}, ${dateOf(at)}, ${origin}, ${status}.`
  return [heading, reason, evidence && `Evidence: ${formatEvidence(evidence)}.`].filter(Boolean).join(' ')
}

export function formatDiff({ number, diff, replaces = [] }: VersionView): string {
  return [
    `What version ${number} changes:`,
    ...diff.map(({ sign, text }) => `${sign} ${text}`),
    ...replaces.map((name) => `Accepting it disables ${name}.`),
  ].join('\n')
}

/** With a version's `number` it shows that version's difference, and otherwise that of a waiting proposal. */
export function formatDetail(skill: SkillDetail & { readonly number?: number }): string {
  const compared = skill.versions.find(({ number }) => number === skill.number) ?? skill.proposal
  const paragraphs = [
    `${skill.name}, for ${scopeOf(skill.workspace)} (${factsOf(skill)})\n${skill.problem ?? skill.folder}`,
    compared ? formatDiff(compared) : skill.text?.trim(),
    skill.versions.map(formatVersion).join('\n'),
  ]
  return paragraphs.filter(Boolean).join('\n\n')
}
