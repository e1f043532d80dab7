// The layer's part in forgetting a memory, erasing a workspace and moving one.
import type { Erasure } from 'dsh-persona-core-state'
import { commandMessages } from './languages/command-messages.ts'
import type { Runtime } from './runtime.ts'
import type { History, Version } from './store/history.ts'
import { openRecentWork } from './store/recent-work.ts'
import type { Skill } from './store/skill.ts'

type Forgetting = Extract<Erasure, { kind: 'memory' }>

export const FORGOTTEN = '(forgotten)'
/** A skill without its name would be a broken file. */
const NAME_LINE = /^(name: [a-z\d-]+)$/m

function isAmong(turns: Forgetting['turns'], { session, turn }: Forgetting['turns'][number]): boolean {
  return turns.some((other) => other.session === session && other.turn === turn)
}

/**
 * The forgotten words go from every version, and so does a draft from the forgotten turns that was never accepted.
 * An accepted skill stays: the user approved it, and it holds much besides that one memory. Only the exact
 * words are taken, because a looser match could cut a command out of the steps.
 */
export function withoutMemory(history: History, { texts, turns }: Forgetting): History {
  const blankIn = (part: string) =>
    texts.reduce((rest, one) => (one ? rest.replaceAll(one, FORGOTTEN) : rest), part)
  const blank = (text: string) =>
    text
      .split(NAME_LINE)
      .map((part) => (NAME_LINE.test(part) ? part : blankIn(part)))
      .join('')
  const isForgottenDraft = ({ status, evidence }: Version) =>
    status !== 'accepted' && evidence?.turns.some((turn) => isAmong(turns, turn))
  const versions = history.versions
    .filter((version) => !isForgottenDraft(version))
    .map((version) => ({
      ...version,
      text: blank(version.text),
      reason: version.reason && blank(version.reason),
    }))
  return { ...history, versions }
}

/** A skill that the user took elsewhere stays, without its evidence and drafts from the erased workspace. */
function withoutWorkspace(history: History, isErased: (workspace: string) => boolean): History {
  const versions = history.versions.flatMap((version) => {
    const { evidence, reason: _reason, ...rest } = version
    if (!evidence?.workspace || !isErased(evidence.workspace)) return [version]
    return version.status === 'accepted' ? [rest] : []
  })
  return { ...history, versions }
}

function plan({ state, library }: Runtime, erasure: Exclude<Erasure, { kind: 'everything' }>) {
  const isErased = (workspace: string) =>
    erasure.kind === 'workspace' && state.appliesIn(erasure.workspace, workspace)
  const clean = (history: History) =>
    erasure.kind === 'memory' ? withoutMemory(history, erasure) : withoutWorkspace(history, isErased)
  const isRemoved = ({ workspace }: Skill) => workspace !== null && isErased(workspace)
  const isTouched = ({ history }: Skill) =>
    (history.learned || history.versions.some(({ author }) => author === 'persona')) &&
    JSON.stringify(clean(history)) !== JSON.stringify(history)
  const skills = library.all()
  return {
    clean,
    workspaces: library.workspaces().filter(isErased),
    removed: skills.filter(isRemoved),
    touched: skills.filter((skill) => !isRemoved(skill) && isTouched(skill)),
  }
}

export function describeErasure(runtime: Runtime, erasure: Erasure): string[] {
  const { removed, touched } =
    erasure.kind === 'everything' ? { removed: runtime.library.all(), touched: [] } : plan(runtime, erasure)
  return [
    ...removed.map(({ name }) => commandMessages().erased.whole(name)),
    ...touched.map(({ name }) => commandMessages().erased.part(name)),
  ]
}

export async function erase(runtime: Runtime, erasure: Erasure): Promise<void> {
  const { library, sessions } = runtime
  sessions.clear()
  if (erasure.kind === 'everything') return library.dropCache()

  const { clean, workspaces, touched } = plan(runtime, erasure)
  for (const workspace of workspaces) await library.removeWorkspace(workspace)
  for (const skill of touched) {
    const { history } = await library.change(skill, (latest) => clean(latest.history))
    if (history.versions.length === 0) await library.remove(skill)
  }
  if (erasure.kind !== 'memory') return
  for (const workspace of library.workspaces())
    await openRecentWork(library, workspace).forget((work) => erasure.all || isAmong(erasure.turns, work))
}

export async function moveWorkspace({ library }: Runtime, from: string, to: string): Promise<void> {
  const { work } = openRecentWork(library, from).read()
  if (work.length > 0) {
    await openRecentWork(library, to).add(work)
    await openRecentWork(library, from).forget(() => true)
  }
  await library.moveWorkspace(from, to)
  const isFromThere = ({ evidence }: Version) => evidence?.workspace === from
  const moved = (version: Version): Version =>
    version.evidence && isFromThere(version)
      ? { ...version, evidence: { ...version.evidence, workspace: to } }
      : version
  for (const skill of library.all().filter(({ history }) => history.versions.some(isFromThere)))
    await library.change(skill, ({ history }) => ({ ...history, versions: history.versions.map(moved) }))
}
