import { type FieldChange, getField } from '@persona-core/schema'
import type { Action, Erasure, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { Assignment, assignedValue, toChanges } from '../editing/assignment.ts'
import { describeChange, describeChanges, visibleChanges } from '../editing/describe.ts'
import { editingMessages } from '../languages/editing-messages.ts'

/** More than anyone reviews; the oldest go first. */
const MAX_PENDING = 20

const Stored = v.object({ ...Assignment.entries, id: v.string(), at: v.number(), workspace: v.string() })
type Stored = v.InferOutput<typeof Stored>
const Which = v.object({ id: v.optional(v.string()) })
type Which = v.InferOutput<typeof Which>

export type Proposal = FieldChange & { readonly id: string; readonly at: number }

/** For `everything`, the service deletes the file. */
function isErased({ workspace, value }: Stored, erasure: Erasure): boolean {
  if (erasure.kind === 'memory') return erasure.texts.some((text) => value.includes(text))
  return erasure.kind === 'workspace' && workspace === erasure.workspace
}

/** Changes that she proposed where the host could not ask. They wait on disk, since a headless run exits at once. */
export function createProposals(state: PersonaState) {
  const document = state.document<{ pending: Stored[] }>('settings/proposals.json', {
    version: 1,
    schema: v.object({ pending: v.array(Stored) }),
    initial: { pending: [] },
  })

  const drop = (matches: (proposal: Stored) => boolean) =>
    document.update((stored) =>
      stored.pending.some(matches) ? { pending: stored.pending.filter((entry) => !matches(entry)) } : stored,
    )

  function chosen({ id }: Which): Stored[] {
    const found = document.read().pending.filter((proposal) => id === undefined || proposal.id === id)
    if (found.length === 0)
      throw new Error(id ? editingMessages().noSuchProposal(id) : editingMessages().noProposals)
    return found
  }
  const forget = (proposals: readonly Stored[]) => drop(({ id }) => proposals.some((done) => done.id === id))

  function show({ id, at, ...assignment }: Stored): Proposal {
    const persona = state.persona.current()
    const known = { id, at, key: assignment.key, before: getField(persona, assignment.key) }
    try {
      return { ...known, after: assignedValue(persona, assignment) }
    } catch {
      // The persona has moved on. It is still listed, so that it can be discarded; confirming gives the cause.
      return { ...known, after: assignment.value }
    }
  }

  const byId = { arguments: '[id]', parse: (rest: string) => ({ id: rest || undefined }) }
  const actions: Action[] = [
    {
      name: 'proposal.list',
      personal: true,
      input: v.object({}),
      run: () => document.read().pending.map(show),
      command: {
        name: 'proposals',
        get summary() {
          return editingMessages().summaries.proposals
        },
        format: (proposals) =>
          proposals.map((entry) => `${entry.id} ${describeChange(entry, Infinity)}`).join('\n') ||
          editingMessages().noProposals,
      },
    } satisfies Action<object, Proposal[]>,
    {
      name: 'proposal.confirm',
      input: Which,
      async run(which, caller) {
        const proposals = chosen(which)
        const { changes } = await state.persona.edit('tool', (persona) => toChanges(persona, proposals))
        await forget(proposals)
        return visibleChanges(changes, state.policy, caller)
      },
      command: {
        name: 'confirm',
        ...byId,
        get summary() {
          return editingMessages().summaries.confirm
        },
        format: describeChanges,
      },
    } satisfies Action<Which, readonly FieldChange[]>,
    {
      name: 'proposal.discard',
      input: Which,
      async run(which) {
        const proposals = chosen(which)
        await forget(proposals)
        return proposals.length
      },
      command: {
        name: 'discard',
        ...byId,
        get summary() {
          return editingMessages().summaries.discard
        },
        format: (count) => editingMessages().discarded(count),
      },
    } satisfies Action<Which, number>,
  ]

  const supersededBy = (assignment: Assignment) => (older: Stored) =>
    older.key === assignment.key && (!assignment.add || older.value === assignment.value)

  return {
    actions,
    list: () => document.read().pending.map(show),
    count: () => document.read().pending.length,
    async keepForLater(assignment: Assignment, workspace: string) {
      const proposal = { ...assignment, id: crypto.randomUUID().slice(0, 6), at: state.now(), workspace }
      await document.update(({ pending }) => ({
        pending: [...pending.filter((older) => !supersededBy(assignment)(older)), proposal].slice(
          -MAX_PENDING,
        ),
      }))
    },
    /** The user has now answered this question, so an older copy of it must not wait on. */
    dropAnswered: (assignment: Assignment) => drop(supersededBy(assignment)),
    async erase(erasure: Erasure) {
      await drop((proposal) => isErased(proposal, erasure))
    },
    describeErasure: (erasure: Erasure) =>
      document
        .read()
        .pending.filter((proposal) => isErased(proposal, erasure))
        .map(({ key }) => editingMessages().proposedChange(key)),
    async moveWorkspace({ from, to }: { from: string; to: string }) {
      if (!document.read().pending.some(({ workspace }) => workspace === from)) return
      await document.update(({ pending }) => ({
        pending: pending.map((proposal) =>
          proposal.workspace === from ? { ...proposal, workspace: to } : proposal,
        ),
      }))
    },
  }
}
export type Proposals = ReturnType<typeof createProposals>
