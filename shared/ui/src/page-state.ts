/** Each browser half has its own copy of this package, so the little state that they share is kept on the window. */
interface PageState {
  /** How many queries are on screen, in all halves together. */
  openQueries: number
  /** One half waits for the host's changes on behalf of all, since a browser has few connections to spare. */
  isWaitingForChanges: boolean
  /** The user has asked to see personal text in spite of discreet mode. */
  revealed: boolean
}

const KEY = Symbol.for('persona-core.page')
const holder = globalThis as { [KEY]?: PageState }
holder[KEY] ??= { openQueries: 0, isWaitingForChanges: false, revealed: false }

export const pageState: PageState = holder[KEY]
