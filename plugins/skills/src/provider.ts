// Serves the library through dsh's skill registry, which owns the catalog message and the `skill` tool.
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SkillCandidate, SkillViewOptions } from '@deepseek-ai/dsh-skill'
import { PROVIDER } from './host.ts'
import { LAYER, type Runtime } from './runtime.ts'
import { withUse } from './store/history.ts'
import { type ActiveSkill, servedAmong } from './store/skill.ts'
import { SKILL_FILE } from './store/skill-folder.ts'

/** The lowest rank wins a name, and dsh's own sources end at 600. So any other skill wins over ours. */
const RANK = 700

function candidateOf({ name, folder, file, history }: ActiveSkill): SkillCandidate {
  const { frontMatter } = file
  return {
    name,
    description: frontMatter.description,
    invocation: {
      modelInvocable: !frontMatter['disable-model-invocation'],
      userInvocable: frontMatter['user-invocable'] ?? true,
    },
    source: PROVIDER,
    provider: PROVIDER,
    rank: RANK,
    locator: folder,
    path: join(folder, SKILL_FILE),
    // Given a directory, dsh tells the model to resolve paths against it, but a learned skill's are the project's.
    resourceBase: history.learned
      ? { kind: 'opaque', description: 'none; its paths are relative to the root of the project.' }
      : { kind: 'directory', path: folder },
  }
}

/** dsh passes the agent as the lookup's scope. The Web app's menu may pass a preset instead. */
function agentOf({ scope }: SkillViewOptions): Agent | undefined {
  return scope && 'session' in scope ? (scope as Agent) : undefined
}

export function serveSkills(ctx: Context, { state, library, sessions }: Runtime): void {
  /** What each agent was last given, which the registry has cached. */
  const listed = new WeakMap<Agent, string>()

  function servedTo(lookup: SkillViewOptions): ActiveSkill[] {
    try {
      const agent = agentOf(lookup)
      const workspace = agent ? state.workspaceOf(agent.id) : lookup.cwd && state.workspaceAt(lookup.cwd)
      return workspace ? servedAmong(library.visibleFrom(workspace)) : []
    } catch (error) {
      // A provider that throws makes dsh withhold the whole catalog, the user's other skills included.
      state.report(LAYER, error)
      return []
    }
  }

  function countUse(skill: ActiveSkill, agent: Agent): void {
    const { loaded, loadedThisTurn } = sessions.of(agent.id)
    loaded.set(skill.name, skill)
    if (loadedThisTurn.has(skill.name)) return
    loadedThisTurn.add(skill.name)
    state.defer(
      LAYER,
      library.changeIfPresent(skill, (history) => withUse(history, state.now())),
    )
  }

  ctx.skills.registerProvider(({ invalidate }) => {
    ctx.effect(() => library.onCatalogChange(invalidate))
    // Edits by hand, other processes, a restore and the off switch all show up here, before dsh reads the catalog.
    ctx.on('agent/pre-step', ({ agent }, next) => {
      const cached = listed.get(agent)
      if (cached && cached !== JSON.stringify(servedTo({ scope: agent }).map(candidateOf))) invalidate()
      return next()
    })

    return {
      name: PROVIDER,
      async list(lookup) {
        const candidates = servedTo(lookup).map(candidateOf)
        const agent = agentOf(lookup)
        if (agent) listed.set(agent, JSON.stringify(candidates))
        return candidates
      },
      async get({ name }, lookup) {
        const skill = servedTo(lookup).find((each) => each.name === name)
        if (!skill) return undefined
        const agent = agentOf(lookup)
        if (agent) countUse(skill, agent)
        return { ...candidateOf(skill), content: skill.file.instructions }
      },
    }
  })
}
