import type { Layer } from '../contract/index.ts'
import { OWN } from '../layers/registry.ts'
import { survey } from '../turn/history.ts'
import type { Tab, Tabs } from '../turn/tabs.ts'

const WITHDRAWN = 'The user had this forgotten. Never use or mention it.'

/**
 * Withdraws, in open sessions, any cue that quoted a forgotten memory. The layer that kept the memory cannot do
 * that for another layer's remark about it.
 */
export function forgottenQuotes(tabs: Tabs): Layer {
  const doomed = new WeakMap<Tab, (readonly [key: string, body: string])[]>()
  return {
    name: OWN,
    erase(erasure) {
      if (erasure.kind !== 'memory') return
      const quotes = new Set(erasure.texts.map((text) => JSON.stringify(text)))
      for (const tab of tabs.open()) {
        const quoting = [...survey(tab.session.deriveMessages()).held.cues]
          .filter(([, { body }]) => quotes.has(body.slice(body.indexOf('"'))))
          .map(([key, { body }]) => [key, body] as const)
        doomed.set(tab, [...(doomed.get(tab) ?? []), ...quoting])
      }
    },
    compose({ session, held }) {
      const tab = tabs.find(session.id)
      // The lowest priority lets a layer's own cue for the key take its place.
      return ((tab && doomed.get(tab)) ?? [])
        .filter(([key, body]) => held[key] === body)
        .map(([key]) => ({ key, text: WITHDRAWN, priority: 0 }))
    },
  }
}
