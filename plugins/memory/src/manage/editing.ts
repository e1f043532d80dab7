import { isAbsolute } from 'node:path'
import type { Action } from 'dsh-persona-core-state'
import * as v from 'valibot'
import type { MemoryRuntime } from '../runtime.ts'
import type { Draft } from '../store/admission.ts'
import { Id, Importance, Text } from '../store/format.ts'
import { KINDS, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { guessKind } from '../store/scope.ts'
import { MemoryWriter } from '../store/writer.ts'
import type { Fields, Saved } from './api.ts'
import { forget, lookUp } from './forget.ts'
import { lineOf, listed } from './listing.ts'

/** Every pin is sent to every session. */
const MOST_PINS = 50

export const NOT_ERASED_NOTICE = 'dsh’s own session logs, and any export or backup you made, are not changed.'

const ById = v.object({ id: Id })
/** The model knows a memory as `m:<id>`, and may pass that on. */
const idIn = (rest: string) => {
  if (!rest) throw new Error('Give the id of a memory. /persona memories lists them.')
  return { id: rest.replace(/^(m:|#)/, '') }
}

const fields = {
  text: Text,
  kind: v.picklist(KINDS),
  workspace: v.nullable(v.pipe(v.string(), v.check(isAbsolute, 'a workspace is an absolute path'))),
  importance: Importance,
}

export async function save(
  { state, file }: MemoryRuntime,
  draftFrom: (store: MemoryStore) => Draft,
): Promise<Saved> {
  const { memory, added, replaced } = await file.append((store) => {
    const writer = new MemoryWriter(store, state.now())
    const result = writer.add(draftFrom(store))
    return { entries: writer.entries, result }
  })
  return { memory: listed(await file.read(), memory), added, replaced: replaced.map(({ id }) => id) }
}

function currentIn(store: MemoryStore, id: string): Memory {
  const memory = lookUp(store, id)
  if (!store.isCurrent(memory)) throw new Error(`${id} has been superseded by ${store.latestOf(memory).id}.`)
  return memory
}

export function editingActions(runtime: MemoryRuntime): Action[] {
  const remember = {
    name: 'memory.remember',
    input: v.object({ text: Text, scope: v.optional(v.picklist(['here', 'everywhere'])) }),
    run({ text, scope }, { session }) {
      if (!session) throw new Error('Open a session first, so that she knows where this belongs.')
      if (session.confidential && scope === 'everywhere')
        throw new Error('This workspace is confidential: nothing said here is kept everywhere.')
      const kind = guessKind(text, session)
      return save(runtime, () => ({
        kind,
        text,
        author: 'user',
        place: session,
        scope,
        importance: 4,
        source: { how: 'said', session: session.id },
      }))
    },
    command: {
      name: 'remember',
      arguments: '[--here | --everywhere] <text>',
      summary: 'Have her remember something',
      parse: (rest) => /^(?:--(?<scope>here|everywhere)(?:\s+|$))?(?<text>.*)$/s.exec(rest)?.groups,
      format: ({ memory, added, replaced }) =>
        `${added ? 'Remembered' : 'Already known'}: ${lineOf(memory)}${replaced.length > 0 ? `\nIt supersedes ${replaced.join(', ')}.` : ''}`,
    },
  } satisfies Action<{ text: string; scope?: 'here' | 'everywhere' }, Saved>

  /** With an `id` it is an edit, which supersedes so that the earlier text stays viewable. */
  const write = {
    name: 'memory.save',
    input: v.object({ id: v.optional(Id), ...fields }),
    run: ({ id, workspace, ...edited }) =>
      save(runtime, (store) => {
        const { keywords, closedAt, sensitive, basis } =
          id === undefined ? ({} as Partial<Memory>) : currentIn(store, id)
        const sameWords = id !== undefined && store.get(id)?.text === edited.text
        return {
          ...edited,
          author: 'user',
          place: workspace === null ? undefined : { workspace, confidential: false },
          scope: 'here',
          source: { how: 'said' },
          // Keywords of the old text would go on finding the new one.
          keywords: sameWords ? keywords : undefined,
          supersedes: id === undefined ? undefined : [id],
          closedAt,
          sensitive,
          basis,
        }
      }),
  } satisfies Action<Fields & { id?: string }, Saved>

  const pinning = (name: 'pin' | 'unpin', summary: string) =>
    ({
      name: `memory.${name}`,
      input: ById,
      run: ({ id }) =>
        runtime.file.append((store) => {
          const pinned = name === 'pin'
          if (Boolean(currentIn(store, id).pinned) === pinned) return { entries: [], result: id }
          if (pinned && store.current((memory) => memory.pinned === true).length >= MOST_PINS)
            throw new Error(`At most ${MOST_PINS} memories can be pinned. Unpin one first.`)
          return { entries: [{ update: id, pinned }], result: id }
        }),
      command: {
        name,
        arguments: '<id>',
        summary,
        parse: idIn,
        format: (id) => `${name === 'pin' ? 'Pinned' : 'Unpinned'} ${id}.`,
      },
    }) satisfies Action<{ id: string }, string>

  const forgetting = {
    name: 'memory.forget',
    input: ById,
    run: ({ id }) => forget(runtime, id).then(() => id),
    command: {
      name: 'forget',
      arguments: '<id>',
      summary: 'Erase a memory and its earlier versions',
      parse: idIn,
      format: (id) => `Forgot ${id}. ${NOT_ERASED_NOTICE}`,
    },
  } satisfies Action<{ id: string }, string>

  return [
    remember,
    write,
    pinning('pin', 'Keep a memory always in her view'),
    pinning('unpin', 'Recall a memory only when it is relevant'),
    forgetting,
  ]
}
