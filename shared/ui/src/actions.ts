import { useEffect, useState } from 'react'
import type { Connection } from './host.ts'
import { currentLanguage, useLanguage } from './language.ts'
import { pageState, setPageFlag } from './page-state.ts'
import { signal } from './signal.ts'
import { words } from './words.ts'

export interface Query<T> {
  /** The latest answer. It stays while a newer one is on its way. */
  readonly data: T | undefined
  readonly error: string | undefined
}

type Signatures<Actions> = Record<keyof Actions, [input: unknown, output: unknown]>
type Method<A extends Signatures<A>> = <Name extends keyof A & string>(
  name: Name,
  input?: A[Name][0],
  sessionId?: string,
) => Promise<A[Name][1]>

export interface Client<A extends Signatures<A>> {
  /** Calls an action that changes nothing. */
  readonly ask: Method<A>
  /** Calls an action, then has every query on the page ask again. */
  readonly act: Method<A>
  /** Asks now, and again when the input changes, after any `act`, and when her data changes on the host. */
  useQuery<Name extends keyof A & string>(
    name: Name,
    input?: A[Name][0],
    sessionId?: string,
  ): Query<A[Name][1]>
}

/** After the host failed to answer, as while it restarts. */
const RECONNECT_MS = 3000

/** The announcer says this once for the whole page, so no query or task repeats it. */
export class UnreachableError extends Error {}

const changed = signal('changed')
let connection: Connection

export function connect(latest: Connection): void {
  connection = latest
}

export const refresh = (): void => changed.send()
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

async function ask<T>(name: string, input: unknown = {}, sessionId?: string): Promise<T> {
  // dsh 0.1, known by its `api`, gives a plugin a channel of its own; 0.2 gives it a route under /api.
  const [channel, endpoint] = 'api' in connection ? ['/persona-core', 'act'] : ['/api', 'persona-core/act']
  const reply = await connection.rpc
    .call(channel, endpoint, {
      name,
      input,
      sessionId,
      revealed: pageState.revealed,
      language: currentLanguage(),
    })
    .catch((cause) => {
      setPageFlag('isUnreachable', true)
      throw new UnreachableError(words().unreachable, { cause })
    })
  setPageFlag('isUnreachable', false)
  if (!reply.ok) throw new Error(reply.error.message)
  const value = reply.value as { result: T } | { error: string }
  if ('error' in value) throw new Error(value.error)
  return value.result
}

const justAsked = new Map<string, Promise<unknown>>()

/** Queries that ask the same at the same moment, as those under each reply do, share one request. */
function askTogether<T>(name: string, json: string, sessionId?: string): Promise<T> {
  const key = JSON.stringify([name, json, sessionId])
  if (!justAsked.has(key)) {
    justAsked.set(key, ask(name, JSON.parse(json), sessionId))
    queueMicrotask(() => justAsked.delete(key))
  }
  return justAsked.get(key) as Promise<T>
}

/** Has every query ask again whenever the host reports a change, for as long as any is on a visible page. */
async function followChanges(): Promise<void> {
  if (pageState.isWaitingForChanges) return
  pageState.isWaitingForChanges = true
  let since: string | undefined
  while (pageState.openQueries > 0 && !document.hidden) {
    const answer = await ask<{ revision: string }>('changes', { since }).catch(() => undefined)
    if (answer?.revision !== since) refresh()
    since = answer?.revision
    if (!answer) await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS))
  }
  pageState.isWaitingForChanges = false
}

function useQuery<T>(name: string, input: unknown = {}, sessionId?: string): Query<T> {
  const [query, setQuery] = useState<Query<T>>({ data: undefined, error: undefined })
  const json = JSON.stringify(input)
  const language = useLanguage()

  // The language is a dependency because the host words its answers in it.
  useEffect(() => {
    let latest = 0
    async function load() {
      const ticket = ++latest
      try {
        const data = await askTogether<T>(name, json, sessionId)
        if (ticket === latest) setQuery({ data, error: undefined })
      } catch (error) {
        if (ticket !== latest) return
        if (error instanceof UnreachableError) setTimeout(() => ticket === latest && load(), RECONNECT_MS)
        else setQuery(({ data }) => ({ data, error: messageOf(error) }))
      }
    }
    void load()
    const stop = changed.listen(load)
    const follow = () => void followChanges()
    pageState.openQueries++
    follow()
    document.addEventListener('visibilitychange', follow)
    return () => {
      latest++
      stop()
      pageState.openQueries--
      document.removeEventListener('visibilitychange', follow)
    }
  }, [name, json, sessionId, language])

  return query
}

/** Typed access to actions, given as `{ 'memory.pin': [input, output] }`. */
export function client<A extends Signatures<A>>(): Client<A> {
  const act = <T>(name: string, input?: unknown, sessionId?: string) =>
    ask<T>(name, input, sessionId).finally(refresh)
  return { ask, act, useQuery }
}

/** `value`, once it has stopped changing for a moment: for queries that follow typing. */
export function useSettled<T>(value: T, delayMs = 250): T {
  const [settled, setSettled] = useState(value)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs)
    return () => clearTimeout(timer)
  }, [value, delayMs])
  return settled
}
