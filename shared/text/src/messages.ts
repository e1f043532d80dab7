import type { AsyncLocalStorage } from 'node:async_hooks'
import type { Language } from './languages.ts'

// The language of what the host half says to the user. The service sets it for the length of a command or of a
// call from the page, so that code at any depth can word an error without being handed the caller.

/** Each plugin inlines its own copy of this module, and all copies must see the same storage. */
const KEY = Symbol.for('persona-core.language')
const holder = globalThis as { [KEY]?: AsyncLocalStorage<{ language?: Language }> }

/** The language ends with `work`. Timers and promises that outlive it are English again. */
export function inLanguage<T>(language: Language, work: () => T): T {
  // Not an import, because a browser half may inline this module, and one Node import stops dsh's whole page.
  holder[KEY] ??= new (process.getBuiltinModule('node:async_hooks').AsyncLocalStorage)()
  const scope: { language?: Language } = { language }
  const end = () => {
    scope.language = undefined
  }
  const result = holder[KEY].run(scope, work)
  if (result instanceof Promise) result.then(end, end)
  else end()
  return result
}

/** English outside an action, where the reader is a model or the terminal. */
export const currentLanguage = (): Language => holder[KEY]?.getStore()?.language ?? 'en'

/** For English messages: `1 job`, `1,200 jobs`. */
export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`

/** Gives a function that returns the messages in the language of the moment. */
export function translated<Messages>(byLanguage: Record<Language, Messages>): () => Messages {
  return () => byLanguage[currentLanguage()]
}
