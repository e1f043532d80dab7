// The subcommands of /persona skills, which are also the page's calls.
import type { Action, Caller, Conversation } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { checkoutOf } from '../host.ts'
import { mergeSkills } from '../learn/merge.ts'
import { studyLatestWork } from '../learn/observer.ts'
import type { Runtime } from '../runtime.ts'
import { versionOf } from '../store/history.ts'
import type { Skill } from '../store/skill.ts'
import {
  createFinder,
  Edit,
  Export,
  Merge,
  parseMerge,
  parseName,
  parseNameAndVersion,
  parseScopeChange,
  ScopeChange,
  Target,
  VersionedTarget,
} from './arguments.ts'
import { formatDetail, formatOverview, scopeOf } from './format.ts'
import { accept, changeScope, edit, exportSkill, reject, rollBack, setEnabled } from './operations.ts'
import type { Changed, Overview, SkillDetail } from './types.ts'
import { detailOf, overviewOf } from './views.ts'

function requireSession({ session }: Caller): Conversation {
  if (!session) throw new Error('This needs an open session.')
  return session
}

const changed = ({ name, workspace, history }: Skill): Changed => ({
  name,
  workspace,
  version: history.current,
})

export function skillActions(runtime: Runtime): Action[] {
  const { library, host } = runtime
  const { find, findWaiting } = createFinder(library)

  const list: Action<object, Overview> = {
    name: 'skills.list',
    personal: true,
    input: v.object({}),
    run: (_input, caller) => overviewOf(runtime, caller),
    command: {
      name: 'skills',
      summary: 'List her skills, and those that wait for approval',
      format: formatOverview,
    },
  }

  const show: Action<VersionedTarget, SkillDetail & { number?: number }> = {
    name: 'skills.show',
    personal: true,
    input: VersionedTarget,
    async run({ version, ...target }, caller) {
      const skill = find(target, caller)
      if (version !== undefined && !versionOf(skill.history, version))
        throw new Error(`${skill.name} has no version ${version}.`)
      return { ...(await detailOf(runtime, skill, caller)), number: version }
    },
    command: {
      name: 'skills show',
      arguments: '<name> [version]',
      summary: 'Show a skill with its versions, or what one version changed',
      parse: parseNameAndVersion,
      format: formatDetail,
    },
  }

  const learn: Action<object, null> = {
    name: 'skills.learn',
    input: v.object({}),
    async run(_input, caller) {
      const session = requireSession(caller)
      if (!host.hasSkillService())
        throw new Error('dsh has no skill service here, so a skill could not be used.')
      if (
        !runtime.state.policy.allows({
          use: 'learn',
          what: { workspace: session.workspace },
          from: session.id,
          asked: true,
        })
      )
        throw new Error('She is off here. /persona on brings her back.')
      await studyLatestWork(runtime, session)
      return null
    },
    command: {
      name: 'skills learn',
      summary: "Make a skill from this session's latest work",
      format: () =>
        "She is studying this session's latest work. /persona skills shows the result in a moment.",
    },
  }

  const acceptProposal: Action<VersionedTarget, Changed> = {
    name: 'skills.accept',
    input: VersionedTarget,
    run: (input, caller) => accept(runtime, findWaiting(input, caller), input.version).then(changed),
    command: {
      name: 'skills accept',
      arguments: '[name]',
      summary: 'Approve a new skill or version',
      parse: parseNameAndVersion,
      format: ({ name, version }) => `Accepted ${name}, version ${version}. She has it from her next step.`,
    },
  }

  const rejectProposal: Action<VersionedTarget, Changed> = {
    name: 'skills.reject',
    input: VersionedTarget,
    run: (input, caller) => reject(runtime, findWaiting(input, caller), input.version).then(changed),
    command: {
      name: 'skills reject',
      arguments: '[name]',
      summary: 'Turn down a new skill or version',
      parse: parseNameAndVersion,
      format: ({ name, version }) =>
        `Rejected the proposal for ${name}.${version ? ` Version ${version} stays.` : ''}`,
    },
  }

  const toggle = (verb: 'enable' | 'disable', summary: string, done: string): Action<Target, Changed> => ({
    name: `skills.${verb}`,
    input: Target,
    run: (target, caller) => setEnabled(runtime, find(target, caller), verb === 'enable').then(changed),
    command: {
      name: `skills ${verb}`,
      arguments: '<name>',
      summary,
      parse: parseName,
      format: ({ name }) => `${done} ${name}.`,
    },
  })

  const rollback: Action<VersionedTarget, Changed> = {
    name: 'skills.rollback',
    input: VersionedTarget,
    run: (input, caller) => rollBack(runtime, find(input, caller), input.version).then(changed),
    command: {
      name: 'skills rollback',
      arguments: '<name> [version]',
      summary: 'Bring back an earlier version of a skill',
      parse: parseNameAndVersion,
      format: ({ name, version }) => `Rolled ${name} back. The earlier text is in use as version ${version}.`,
    },
  }

  const editText: Action<v.InferOutput<typeof Edit>, Changed> = {
    name: 'skills.edit',
    input: Edit,
    run: (input, caller) => edit(runtime, find(input, caller), input.text, input.original).then(changed),
  }

  const scope: Action<v.InferOutput<typeof ScopeChange>, Changed> = {
    name: 'skills.scope',
    input: ScopeChange,
    run({ to, ...target }, caller) {
      const destination = to === undefined ? requireSession(caller).workspace : to
      return changeScope(runtime, find(target, caller), destination).then(changed)
    },
    command: {
      name: 'skills scope',
      arguments: '<name> here|everywhere',
      summary: 'Keep a skill for this workspace, or for all',
      parse: parseScopeChange,
      format: ({ name, workspace }) => `${name} is a skill for ${scopeOf(workspace)}.`,
    },
  }

  const merge: Action<v.InferOutput<typeof Merge>, Changed> = {
    name: 'skills.merge',
    input: Merge,
    async run({ absorbed, ...target }, caller) {
      const into = find(target, caller)
      await mergeSkills(runtime, into, find({ ...target, name: absorbed }, caller), caller)
      return changed(into)
    },
    command: {
      name: 'skills merge',
      arguments: '<name> <other>',
      summary: 'Have her propose one skill in place of two',
      parse: parseMerge,
      format: ({ name }) =>
        `A merged ${name} waits for your approval. /persona skills show ${name} shows it.`,
    },
  }

  const remove: Action<Target, Changed> = {
    name: 'skills.delete',
    input: Target,
    async run(target, caller) {
      const skill = find(target, caller)
      await library.remove(skill)
      return changed(skill)
    },
    command: {
      name: 'skills delete',
      arguments: '<name>',
      summary: 'Delete a skill with all its versions',
      parse: parseName,
      format: ({ name }) => `Deleted ${name} with all its versions.`,
    },
  }

  const exportToRepository: Action<v.InferOutput<typeof Export>, string> = {
    name: 'skills.export',
    input: Export,
    run({ into, force, ...target }, caller) {
      const skill = find(target, caller)
      const checkout = caller.session ? checkoutOf(caller.cwd) : (skill.workspace ?? into)
      if (!checkout) throw new Error('Name the workspace to export it to.')
      return exportSkill(skill, checkout, force)
    },
    command: {
      name: 'skills export',
      arguments: '<name> [--force]',
      summary: 'Write a skill into the repository, for the team',
      parse: parseName,
      format: (path) => `Wrote ${path}. Commit it to share it. dsh uses that copy here in place of hers.`,
    },
  }

  return [
    list,
    show,
    learn,
    acceptProposal,
    rejectProposal,
    toggle('disable', 'Stop using a skill, and keep it', 'Disabled'),
    toggle('enable', 'Use a disabled skill again', 'Enabled'),
    rollback,
    editText,
    scope,
    merge,
    remove,
    exportToRepository,
  ]
}
