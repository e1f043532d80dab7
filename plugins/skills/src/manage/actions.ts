// The subcommands of /persona skills, which are also the page's calls.
import type { Action, Caller, Conversation } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { checkoutOf } from '../host.ts'
import { commandMessages } from '../languages/command-messages.ts'
import { refusalMessages } from '../languages/refusal-messages.ts'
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
  if (!session) throw new Error(refusalMessages().noSession)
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
      get summary() {
        return commandMessages().summaries.list
      },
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
        throw new Error(refusalMessages().noVersion(skill.name, version))
      return { ...(await detailOf(runtime, skill, caller)), number: version }
    },
    command: {
      name: 'skills show',
      arguments: '<name> [version]',
      get summary() {
        return commandMessages().summaries.show
      },
      parse: parseNameAndVersion,
      format: formatDetail,
    },
  }

  const learn: Action<object, null> = {
    name: 'skills.learn',
    input: v.object({}),
    async run(_input, caller) {
      const session = requireSession(caller)
      if (!host.hasSkillService()) throw new Error(refusalMessages().noService)
      if (
        !runtime.state.policy.allows({
          use: 'learn',
          what: { workspace: session.workspace },
          from: session.id,
          asked: true,
        })
      )
        throw new Error(refusalMessages().off)
      await studyLatestWork(runtime, session)
      return null
    },
    command: {
      name: 'skills learn',
      get summary() {
        return commandMessages().summaries.learn
      },
      format: () => commandMessages().done.learn,
    },
  }

  const acceptProposal: Action<VersionedTarget, Changed> = {
    name: 'skills.accept',
    input: VersionedTarget,
    run: (input, caller) => accept(runtime, findWaiting(input, caller), input.version).then(changed),
    command: {
      name: 'skills accept',
      arguments: '[name]',
      get summary() {
        return commandMessages().summaries.accept
      },
      parse: parseNameAndVersion,
      format: ({ name, version }) => commandMessages().done.accept(name, version),
    },
  }

  const rejectProposal: Action<VersionedTarget, Changed> = {
    name: 'skills.reject',
    input: VersionedTarget,
    run: (input, caller) => reject(runtime, findWaiting(input, caller), input.version).then(changed),
    command: {
      name: 'skills reject',
      arguments: '[name]',
      get summary() {
        return commandMessages().summaries.reject
      },
      parse: parseNameAndVersion,
      format: ({ name, version }) => commandMessages().done.reject(name, version),
    },
  }

  const toggle = (verb: 'enable' | 'disable'): Action<Target, Changed> => ({
    name: `skills.${verb}`,
    input: Target,
    run: (target, caller) => setEnabled(runtime, find(target, caller), verb === 'enable').then(changed),
    command: {
      name: `skills ${verb}`,
      arguments: '<name>',
      get summary() {
        return commandMessages().summaries[verb]
      },
      parse: parseName,
      format: ({ name }) => commandMessages().done[verb](name),
    },
  })

  const rollback: Action<VersionedTarget, Changed> = {
    name: 'skills.rollback',
    input: VersionedTarget,
    run: (input, caller) => rollBack(runtime, find(input, caller), input.version).then(changed),
    command: {
      name: 'skills rollback',
      arguments: '<name> [version]',
      get summary() {
        return commandMessages().summaries.rollback
      },
      parse: parseNameAndVersion,
      format: ({ name, version }) => commandMessages().done.rollback(name, version),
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
      get summary() {
        return commandMessages().summaries.scope
      },
      parse: parseScopeChange,
      format: ({ name, workspace }) => commandMessages().done.scope(name, scopeOf(workspace)),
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
      get summary() {
        return commandMessages().summaries.merge
      },
      parse: parseMerge,
      format: ({ name }) => commandMessages().done.merge(name),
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
      get summary() {
        return commandMessages().summaries.delete
      },
      parse: parseName,
      format: ({ name }) => commandMessages().done.delete(name),
    },
  }

  const exportToRepository: Action<v.InferOutput<typeof Export>, string> = {
    name: 'skills.export',
    input: Export,
    run({ into, force, ...target }, caller) {
      const skill = find(target, caller)
      const checkout = caller.session ? checkoutOf(caller.cwd) : (skill.workspace ?? into)
      if (!checkout) throw new Error(refusalMessages().noWorkspace)
      return exportSkill(skill, checkout, force)
    },
    command: {
      name: 'skills export',
      arguments: '<name> [--force]',
      get summary() {
        return commandMessages().summaries.export
      },
      parse: parseName,
      format: (path) => commandMessages().done.export(path),
    },
  }

  return [
    list,
    show,
    learn,
    acceptProposal,
    rejectProposal,
    toggle('disable'),
    toggle('enable'),
    rollback,
    editText,
    scope,
    merge,
    remove,
    exportToRepository,
  ]
}
