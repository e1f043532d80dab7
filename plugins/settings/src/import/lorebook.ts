// Turns a card's lorebook into details on demand, and its constant entries into her background.

import type { Detail } from '@persona-core/schema'
import { importMessages } from '../languages/import-messages.ts'
import { type Card, type LoreEntry, splitKeys } from './card.ts'
import { type Conversion, listSome } from './conversion.ts'

// Sized so that the fullest lorebook still makes a file within persona.yaml's own limits.
const MAX_DETAILS = 1000
const MAX_LORE_BYTES = 250_000
const MAX_TEXT = 8000
const MAX_KEYWORDS = 50
const MAX_KEYWORD = 200

/** The other decorators place an entry in the prompt, or count messages, and she does neither. */
const HONOURED = ['activate', 'dont_activate', 'additional_keys', 'exclude_keys']
const DECORATOR = /^@@(@?)(\w+)(.*)(?:\r?\n)?/gm

/** SillyTavern's ways to combine secondary keys. The specifications know only the first. */
const LOGIC = { any: 0, notAll: 1, none: 2, all: 3 }

type Skipped = keyof ReturnType<typeof importMessages>['skipped']
type Outcome = { readonly detail: Detail } | { readonly always: string } | { readonly skipped: Skipped }

export function readLorebook(
  book: Card['character_book'],
  conversion: Conversion,
): { details: Detail[]; always: string } {
  conversion.ignore(
    'scanning',
    ['scan_depth', 'recursive_scanning'].filter((key) => book[key]),
  )
  conversion.ignore('budget', book.token_budget ? ['token_budget'] : [])

  const entries = book.entries
    .filter(({ content }) => content)
    .sort((a, b) => (a.insertion_order ?? 0) - (b.insertion_order ?? 0))
  const outcomes = new Map(entries.map((entry) => [entry, convertEntry(entry, conversion)]))

  // Where there is no room for all, the specifications drop the lowest priority first, or else the lowest order.
  const rank = ({ priority, insertion_order }: LoreEntry) => priority ?? insertion_order ?? 0
  let [bytes, count] = [0, 0]
  for (const [entry, outcome] of [...outcomes].sort(([a], [b]) => rank(b) - rank(a))) {
    if (!('detail' in outcome)) continue
    bytes += Buffer.byteLength(JSON.stringify(outcome.detail, null, 4))
    if (bytes > MAX_LORE_BYTES || ++count > MAX_DETAILS) outcomes.set(entry, { skipped: 'overflow' })
  }

  noteSkipped(outcomes, conversion)
  const all = [...outcomes.values()]
  return {
    details: all.flatMap((outcome) => ('detail' in outcome ? outcome.detail : [])),
    always: all.flatMap((outcome) => ('always' in outcome ? outcome.always : [])).join('\n'),
  }
}

function noteSkipped(outcomes: ReadonlyMap<LoreEntry, Outcome>, conversion: Conversion): void {
  const { because, entries, skipped } = importMessages()
  for (const [reason, why] of Object.entries(skipped)) {
    const names = [...outcomes]
      .filter(([, outcome]) => 'skipped' in outcome && outcome.skipped === reason)
      .map(([{ name, comment, keys, content }]) => name || comment || keys[0] || content)
    if (names.length > 0)
      conversion.note(because(entries(names.length, outcomes.size), `${why}: ${listSome(names)}`))
  }
}

function convertEntry(entry: LoreEntry, conversion: Conversion): Outcome {
  if (!entry.enabled) return { skipped: 'disabled' }
  const decorators = readDecorators(entry.content, conversion)
  const content = entry.content.replace(DECORATOR, '').trim()
  if (decorators.has('activate')) return { always: content }
  if (decorators.has('dont_activate')) return { skipped: 'disabled' }
  if (entry.constant) return { always: content }

  const isPattern = (key: string) =>
    /^\/.+\/\w*$/.test(key) || (entry.use_regex && /[\\^$|[(]|\.[*+]/.test(key))
  const plain = (keys: readonly string[]) => {
    conversion.ignore('pattern', keys.filter(isPattern))
    const usable = keys.filter((key) => !isPattern(key)).slice(0, MAX_KEYWORDS)
    return usable.flatMap((key) => conversion.take('keys', key, MAX_KEYWORD) ?? [])
  }
  const conditions = conditionsOf(entry, decorators)
  const keywords = plain(entry.keys)
  const text = conversion.take('character_book', content, MAX_TEXT)
  if (!text || keywords.length === 0) return { skipped: 'keywordless' }

  // An entry that lost a condition would be told where its author ruled it out, so it is left out whole.
  const [required = [], ...further] = conditions.required
  const [requires, excludes] = [plain(required), plain(conditions.excluded)]
  const isLooser = further.length > 0 || (required.length > 0 && requires.length === 0)
  if (isLooser || excludes.length < conditions.excluded.length) return { skipped: 'conditional' }
  return {
    detail: {
      keywords,
      text,
      ...(requires.length > 0 && { requires }),
      ...(excludes.length > 0 && { excludes }),
      ...((entry.case_sensitive || entry.extensions.case_sensitive) && { caseSensitive: true }),
      personal: true,
    },
  }
}

/**
 * The message must have a word of each `required` group, and no `excluded` word. V3 lets `use_regex` void these
 * conditions, but SillyTavern sets it on every entry and still means them.
 */
function conditionsOf(entry: LoreEntry, decorators: ReadonlyMap<string, string>) {
  const decorated = (name: string) => splitKeys(decorators.get(name) ?? '').filter(Boolean)
  const secondary = entry.selective ? entry.secondary_keys.filter(Boolean) : []
  const logic = entry.extensions.selectiveLogic ?? LOGIC.any
  // "Not all" is taken for "none", which errs on the side of not telling.
  const isNegative = logic === LOGIC.notAll || logic === LOGIC.none
  const groups = logic === LOGIC.all ? secondary.map((key) => [key]) : [secondary]
  return {
    required: [...(isNegative ? [] : groups), decorated('additional_keys')].filter(
      (group) => group.length > 0,
    ),
    excluded: [...(isNegative ? secondary : []), ...decorated('exclude_keys')],
  }
}

/** The first of each name counts. A fallback, written with `@@@`, counts only if none before it in its chain did. */
function readDecorators(content: string, conversion: Conversion): Map<string, string> {
  const decorators = new Map<string, string>()
  let isChainSettled = false
  for (const [, fallback, name = '', value = ''] of content.matchAll(DECORATOR)) {
    if (fallback && isChainSettled) continue
    isChainSettled = HONOURED.includes(name)
    if (!isChainSettled) conversion.ignore('decorator', [`@@${name}`])
    else if (!decorators.has(name)) decorators.set(name, value)
  }
  return decorators
}
