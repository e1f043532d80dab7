// The text of /persona skills and /persona skills show.

import { currentLanguage } from '@persona-core/text/messages'
import { commandMessages } from '../languages/command-messages.ts'
import { pageText } from '../languages/page-text.ts'
import type { Evidence } from '../store/history.ts'
import type { Overview, SkillDetail, SkillSummary, VersionView } from './types.ts'

const dateOf = (at: number) => new Date(at).toLocaleDateString('sv')

export const scopeOf = (workspace: string | null) => workspace ?? commandMessages().everywhere

function factsOf({ state, learned, version, uses, unused, shadowed, proposal }: SkillSummary): string {
  const words = commandMessages().facts
  const facts = [
    state === 'active' ? words.version(version) : words[state],
    !learned && words.yours,
    proposal && words.waiting(proposal.number),
    version && words.uses(uses.count, uses.succeeded, uses.failed),
    unused && words.unused,
    shadowed && words.shadowed,
  ]
  return facts.filter(Boolean).join('; ')
}

function lineOf(skill: SkillSummary): string {
  return `${skill.name} (${factsOf(skill)}): ${skill.problem ?? skill.description}`
}

export function formatOverview({ skills, lastStudy, served }: Overview): string {
  const { list, study } = commandMessages()
  const groups = Map.groupBy(skills, ({ workspace }) => (workspace ? list.here : list.everywhere))
  const paragraphs = [
    !served && list.notServed,
    skills.length === 0 && list.none,
    ...[...groups].map(([title, group]) => [title, ...group.map(lineOf)].join('\n')),
    skills.some(({ proposal }) => proposal) && list.proposalHint,
    skills.some(({ unused }) => unused) && list.unusedHint,
    lastStudy && `${study[lastStudy.outcome](dateOf(lastStudy.at))}: ${lastStudy.reason}`,
  ]
  return paragraphs.filter(Boolean).join('\n\n')
}

function formatEvidence({ trigger, turns, modelCalls }: Evidence): string {
  const { detail } = commandMessages()
  const { modelCall } = pageText[currentLanguage()]
  return [
    detail.triggers[trigger],
    ...turns.map(({ session, turn }) => detail.turn(session, turn)),
    ...modelCalls.map(({ model, tokens }) => modelCall(model, tokens)),
  ].join('; ')
}

function formatVersion({ number, at, author, status, restores, reason, evidence }: VersionView): string {
  const { detail } = commandMessages()
  const origin = restores ? detail.rollback(restores) : pageText[currentLanguage()].authors[author]
  const heading = detail.version(number, dateOf(at), origin, detail.statuses[status])
  return [heading, reason, evidence && detail.evidence(formatEvidence(evidence))].filter(Boolean).join(' ')
}

function formatDiff({ number, diff, replaces = [] }: VersionView): string {
  return [
    commandMessages().detail.changes(number),
    ...diff.map(({ sign, text }) => `${sign} ${text}`),
    ...replaces.map(commandMessages().detail.replaces),
  ].join('\n')
}

/** With a version's `number` it shows that version's difference, and otherwise that of a waiting proposal. */
export function formatDetail(skill: SkillDetail & { readonly number?: number }): string {
  const compared = skill.versions.find(({ number }) => number === skill.number) ?? skill.proposal
  const paragraphs = [
    `${commandMessages().detail.title(skill.name, scopeOf(skill.workspace), factsOf(skill))}\n${skill.problem ?? skill.folder}`,
    compared ? formatDiff(compared) : skill.text?.trim(),
    skill.versions.map(formatVersion).join('\n'),
  ]
  return paragraphs.filter(Boolean).join('\n\n')
}
