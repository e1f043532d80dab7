// Skills as the commands and the page show them.
import type { Caller } from 'dsh-persona-core-state'
import type { Runtime } from '../runtime.ts'
import { currentVersion, proposalOf, type Version, versionOf } from '../store/history.ts'
import { openRecentWork } from '../store/recent-work.ts'
import { descriptionOf, isActive, isUnused, type Skill, servedAmong, stateOf } from '../store/skill.ts'
import type { DiffLine, Overview, SkillDetail, SkillSummary, VersionView } from './types.ts'

/** Unchanged lines kept on each side of a change: enough to show the step that a command belongs to. */
const CONTEXT_LINES = 3

/** Puts one ellipsis in the place of each stretch of lines that is far from any change. */
function withoutDistantLines(lines: readonly DiffLine[]): DiffLine[] {
  const isNear = (index: number) =>
    lines
      .slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1)
      .some(({ sign }) => sign !== ' ')
  return lines.flatMap((line, index): DiffLine[] => {
    if (isNear(index)) return [line]
    return index === 0 || isNear(index - 1) ? [{ sign: ' ', text: '…' }] : []
  })
}

async function diffOf(before: string, after: string): Promise<DiffLine[]> {
  const { diffLines } = await import('diff')
  return diffLines(before, after, { stripTrailingCr: true, ignoreNewlineAtEof: true }).flatMap(
    ({ added, removed, value }) =>
      value
        .replace(/\n$/, '')
        .split('\n')
        .map((text): DiffLine => ({ sign: added ? '+' : removed ? '-' : ' ', text })),
  )
}

/** A proposal is compared with the version in use, since that is what accepting it would replace. */
export async function viewOf({ history }: Skill, version: Version): Promise<VersionView> {
  const base = version.status === 'proposed' ? currentVersion(history) : versionOf(history, version.basedOn)
  const { text, ...facts } = version
  return { ...facts, diff: withoutDistantLines(await diffOf(base?.text ?? '', text)) }
}

async function summarise(runtime: Runtime, skill: Skill, caller: Caller): Promise<SkillSummary> {
  const { state, config, library, host } = runtime
  const { name, workspace, history, problem } = skill
  const proposal = proposalOf(history)
  const viewedFrom = workspace ?? caller.session?.workspace ?? null
  const others = await host.otherSkills(viewedFrom, caller.session?.id)
  const winner = servedAmong(library.visibleFrom(viewedFrom)).find((each) => each.name === name)
  return {
    name,
    workspace,
    description: descriptionOf(skill),
    state: stateOf(skill),
    learned: history.learned || !skill.file,
    version: history.current,
    uses: history.uses,
    unused: isUnused(skill, state.now(), config.unusedAfterDays),
    shadowed:
      isActive(skill) && (winner?.folder !== skill.folder || others.some((other) => other.name === name)),
    problem,
    proposal: proposal && (await viewOf(skill, proposal)),
  }
}

export async function detailOf(runtime: Runtime, skill: Skill, caller: Caller): Promise<SkillDetail> {
  return {
    ...(await summarise(runtime, skill, caller)),
    folder: skill.folder,
    text: currentVersion(skill.history)?.text,
    versions: await Promise.all(skill.history.versions.toReversed().map((version) => viewOf(skill, version))),
  }
}

/** A command sees its session's workspace and everywhere, and the page sees every workspace. */
export async function overviewOf(runtime: Runtime, caller: Caller): Promise<Overview> {
  const { state, config, library, host } = runtime
  const workspaces = (caller.session ? [caller.session.workspace] : library.workspaces()).filter(
    (workspace) => state.policy.allows({ use: 'show', what: { workspace }, to: caller }),
  )
  const studies = workspaces.flatMap((workspace) => openRecentWork(library, workspace).read().lastStudy ?? [])
  const skills = caller.session
    ? library.visibleFrom(caller.session.workspace)
    : [...workspaces, null].flatMap(library.inScope)
  return {
    skills: await Promise.all(skills.map((skill) => summarise(runtime, skill, caller))),
    workspaces,
    lastStudy: studies.sort((a, b) => a.at - b.at).at(-1),
    maxSkills: config.maxSkills,
    served: host.hasSkillService(),
  }
}
