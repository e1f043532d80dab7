// The actions that add or change one memory.

import { isAbsolute } from 'node:path'
import type { Action, Caller, Conversation } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { messages } from '../languages/messages.ts'
import { readReminder } from '../reminders/dates.ts'
import type { MemoryRuntime } from '../runtime.ts'
import type { Draft } from '../store/admission.ts'
import { Due, Importance, Text } from '../store/format.ts'
import { isObservation, KINDS, type Kind } from '../store/memory.ts'
import { guessKind, SCOPES, type Scope } from '../store/scope.ts'
import { asksToRemind } from '../store/wording.ts'
import type { SaveResult } from '../store/writer.ts'
import type { Fields, Saved } from './api.ts'
import { lineOf, listed } from './listing.ts'
import {
  ById,
  close,
  lookUpLatest,
  momentOf,
  movedTo,
  parseId,
  placedIn,
  revise,
  save,
  withDates,
  write,
} from './saving.ts'
import { showableTo } from './visibility.ts'

/** Every pin is sent to every session. */
const MOST_PINS = 50
/** What the user takes the trouble to save counts for more than the 3 that is usual. */
const SAVED_BY_HAND = 4

const Typed = v.object({ text: Text, scope: v.optional(v.picklist(SCOPES)) })
type Typed = v.InferOutput<typeof Typed>

const parseTyped = (rest: string) =>
  /^(?:--(?<scope>here|everywhere)(?:\s+|$))?(?<text>.*)$/s.exec(rest)?.groups

function sessionOf({ session }: Caller): Conversation {
  if (!session) throw new Error(messages().editing.noSession)
  return session
}

function describeSaved({ memory, added, replaced }: Saved): string {
  const other = memory.workspace === undefined ? 'here' : 'everywhere'
  const words = messages().editing
  return [
    (added ? words.remembered : words.known)(lineOf(memory)),
    replaced.length > 0 && words.supersedes(replaced.join(', ')),
    memory.kind === 'rule' && words.howToRescope(`/persona scope ${memory.id} ${other}`),
    memory.remind && words.howToClose(`/persona done ${memory.id}`),
  ]
    .filter(Boolean)
    .join('\n')
}

async function savedFrom({ file }: MemoryRuntime, { memory, added, replaced }: SaveResult): Promise<Saved> {
  return { memory: listed(await file.read(), memory), added, replaced: replaced.map(({ id }) => id) }
}

/** `/persona remember`, `rule` and `remind`. */
function addingActions(runtime: MemoryRuntime): Action[] {
  const adding = (
    command: { name: 'remember' | 'rule' | 'remind'; arguments: string },
    read: (text: string, session: Conversation) => Promise<Pick<Draft, 'kind' | 'text' | 'due' | 'remind'>>,
  ) =>
    ({
      name: `memory.${command.name}`,
      input: Typed,
      async run({ text, scope }, caller) {
        const session = sessionOf(caller)
        const draft: Draft = {
          ...(scope ? movedTo(scope, session) : { place: session }),
          ...(await read(text, session)),
          author: 'user',
          importance: SAVED_BY_HAND,
          source: { how: 'said', session: session.id },
        }
        return savedFrom(runtime, await save(runtime, await withDates(draft, momentOf(runtime))))
      },
      command: {
        name: command.name,
        get summary() {
          return messages().summaries[command.name]
        },
        arguments: `[--here | --everywhere] ${command.arguments}`,
        parse: parseTyped,
        format: describeSaved,
      },
    }) satisfies Action<Typed, Saved>

  return [
    adding({ name: 'remember', arguments: '<text>' }, async (text, session) => ({
      text,
      kind: guessKind(text, session),
      remind: asksToRemind(text) || undefined,
    })),
    adding({ name: 'rule', arguments: '<text>' }, async (text) => ({
      text,
      kind: 'rule',
    })),
    adding({ name: 'remind', arguments: '<when> <text>' }, async (line) => ({
      ...(await readReminder(line, momentOf(runtime))),
      kind: 'plan',
      remind: true,
    })),
  ]
}

/** The page's form. With an `id` it is an edit. */
function formAction(runtime: MemoryRuntime): Action {
  return {
    name: 'memory.save',
    input: v.object({
      id: v.optional(ById.entries.id),
      text: Text,
      kind: v.picklist(KINDS),
      workspace: v.nullable(
        v.pipe(
          v.string(),
          v.check(isAbsolute, () => messages().editing.absolutePath),
        ),
      ),
      importance: Importance,
      due: v.nullish(Due),
      remind: v.optional(v.boolean()),
    }),
    async run({ id, workspace, due, remind, ...fields }) {
      const old = id === undefined ? undefined : lookUpLatest(await runtime.file.read(), id)
      const typed: Draft = {
        ...fields,
        ...placedIn(workspace ?? undefined, old?.saidIn ?? old?.workspace),
        due: due === undefined ? old?.due : (due ?? undefined),
        remind: (fields.kind === 'plan' && (remind ?? old?.remind)) || undefined,
        author: 'user',
        source: { how: 'said' },
      }
      // Words that were written on an earlier day must not be read against today.
      const dated = old?.text === fields.text ? typed : await withDates(typed, momentOf(runtime))
      const draft = { ...dated, kind: fields.kind }
      return savedFrom(runtime, await (old ? revise(runtime, old.id, () => draft) : save(runtime, draft)))
    },
  } satisfies Action<Fields & { id?: string }, Saved>
}

/** `/persona scope` and `approve`, which repeat the memory's text and so wait for a reveal if it is hidden. */
function revisingActions(runtime: MemoryRuntime): Action[] {
  const reviseShown = async (id: string, caller: Caller, changesTo: Parameters<typeof revise>[2]) => {
    const result = await revise(runtime, id, (memory) => {
      if (!showableTo(runtime.state, caller)(memory)) throw new Error(messages().editing.hidden)
      return changesTo(memory)
    })
    return savedFrom(runtime, result)
  }

  const scoping = {
    name: 'memory.scope',
    input: v.object({ ...ById.entries, scope: v.picklist(SCOPES, () => messages().editing.whichScope) }),
    run: ({ id, scope }, caller) =>
      reviseShown(id, caller, (memory) => {
        if (isObservation(memory)) throw new Error(messages().editing.observationStays(id))
        return movedTo(scope, sessionOf(caller))
      }),
    command: {
      name: 'scope',
      arguments: '<id> here | everywhere',
      get summary() {
        return messages().summaries.scope
      },
      parse(rest) {
        const [id = '', scope = ''] = rest.split(/\s+/)
        return { ...parseId(id), scope: scope.replace(/^--/, '') }
      },
      format: ({ memory }) => messages().editing.changed(lineOf(memory)),
    },
  } satisfies Action<{ id: string; scope: Scope }, Saved>

  const approving = {
    name: 'memory.approve',
    input: ById,
    run: ({ id }, caller) =>
      reviseShown(id, caller, (memory): { author: 'user'; kind: Kind } => {
        if (!isObservation(memory) && !memory.withheldAt)
          throw new Error(messages().editing.needsNoApproval(id))
        return { author: 'user', kind: memory.proposedKind ?? memory.kind }
      }),
    command: {
      name: 'approve',
      arguments: '<id>',
      get summary() {
        return messages().summaries.approve
      },
      parse: parseId,
      format: ({ memory }) => messages().editing.approved(lineOf(memory)),
    },
  } satisfies Action<{ id: string }, Saved>

  return [scoping, approving]
}

function pin(runtime: MemoryRuntime, id: string, pinned: boolean): Promise<void> {
  return write(runtime, (writer, store) => {
    const memory = lookUpLatest(store, id)
    if (Boolean(memory.pinned) === pinned) return
    if (pinned && store.current((other) => other.pinned === true).length >= MOST_PINS)
      throw new Error(messages().editing.tooManyPins(MOST_PINS))
    writer.update(memory, { pinned })
  })
}

/** The actions that mark a memory, and answer with its id. */
function markingActions(runtime: MemoryRuntime): Action[] {
  const marking = (name: 'pin' | 'unpin' | 'done' | 'dismiss', mark: (id: string) => Promise<void>) =>
    ({
      name: `memory.${name}`,
      input: ById,
      run: ({ id }) => mark(id).then(() => id),
      command: {
        name,
        arguments: '<id>',
        get summary() {
          return messages().summaries[name]
        },
        parse: parseId,
        format: (id) => messages().editing.marked[name](id),
      },
    }) satisfies Action<{ id: string }, string>

  return [
    marking('pin', (id) => pin(runtime, id, true)),
    marking('unpin', (id) => pin(runtime, id, false)),
    marking('done', (id) => close(runtime, id)),
    marking('dismiss', (id) => close(runtime, id)),
  ]
}

export const editingActions = (runtime: MemoryRuntime): Action[] => [
  ...addingActions(runtime),
  formAction(runtime),
  ...revisingActions(runtime),
  ...markingActions(runtime),
]
