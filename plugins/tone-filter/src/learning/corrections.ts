import type { LearnedRule } from '@persona-core/schema'
import { maskSecrets } from '@persona-core/secrets'
import { LANGUAGES, type Language, lazy, ownProse } from '@persona-core/text'
import { toneWords } from '../languages/tone-words.ts'
import { CORRECTION_KINDS, type CorrectionKind } from '../languages/word-table.ts'
import { wordPattern } from '../words.ts'

export interface Corrections {
  readonly rules: readonly LearnedRule[]
  /** A complaint names nothing, so only her last reply can tell what it means. */
  readonly vague: boolean
}

interface Found {
  readonly kind: CorrectionKind
  readonly language: Language
  readonly words: string
}

export const NO_CORRECTIONS: Corrections = { rules: [], vague: false }

/** A correction is a remark. Longer prose is likely pasted, and its sentences somebody else's. */
const MAX_PROSE = 240
const MAX_LINES = 3
const MAX_TEXT = 20_000

const QUOTATION =
  /「『?([^「」『』\n]{1,60})』?」|『([^『』\n]{1,60})』|[“"]([^“”"\n]{1,60})[”"]|(?<!\w)['‘]([^\n]{1,60}?)['’](?!\w)/g
const QUOTATION_PLACEHOLDER = /^⟦(\d+)⟧$/
/** A comma before やめて is only a pause for breath. */
const PAUSE_COMMA = /、(?=やめ|禁止|[言呼使][わば]ないで)/g
const CLAUSE_BREAK = /[\n.,;!?。、，；！？…—]+/
const DECORATION = /^[\s~〜]+|(?:[\s~〜ー\p{ExtPict}]|\uFE0F)+$/gu
/** What follows a colon is being shown to her, and a speaker's name before one makes a transcript. */
const INTRODUCTION = /[:：]/
const HEARSAY = wordPattern((words) => words.hearsay, 'i')
const WORK = wordPattern((words) => words.work, 'i')

/** They are slow to compile, so each waits for the first clause in its script. */
const PATTERNS = CORRECTION_KINDS.flatMap((kind) =>
  LANGUAGES.map((language) => ({
    kind,
    language,
    script: new RegExp(toneWords[language].script),
    patterns: lazy(() => compile(language, kind)),
  })),
)

function compile(language: Language, kind: CorrectionKind): RegExp[] {
  const { corrections, stop, openers, closers } = toneWords[language]
  return corrections[kind].map((source) => {
    const clause = source.replaceAll('{stop}', `(?:${stop})`).replaceAll('{quote}', '⟦\\d+⟧')
    return new RegExp(`^(?:${openers.join('|')})*(?:${clause})(?:${closers.join('|')})*$`, 'iu')
  })
}

/** What a message tells her to change in her own wording. */
export function findCorrections(text: string): Corrections {
  if (text.length > MAX_TEXT) return NO_CORRECTIONS
  // `ownProse` would drop the quotations, which here may be the very words to ban.
  const quotations: string[] = []
  const prose = ownProse(
    text.replace(QUOTATION, (_all, ...groups) => `⟦${quotations.push(groups.slice(0, 4).join('')) - 1}⟧`),
  ).replaceAll('’', "'")
  const lines = prose.split(/\n+/).length
  if (prose.length > MAX_PROSE || lines > MAX_LINES || INTRODUCTION.test(prose) || HEARSAY.test(prose)) {
    return NO_CORRECTIONS
  }

  const found = prose
    .replace(PAUSE_COMMA, '')
    .split(CLAUSE_BREAK)
    .flatMap((clause) => matchClause(clause.replace(DECORATION, ''), quotations) ?? [])
    .filter(({ kind }) => kind === 'address' || kind === 'rename' || !WORK.test(prose))
  // "Call me Ken" on its own is a change of persona, which asks for approval.
  const renames = found.some(({ kind }) => kind === 'address')
  const rules = found.filter(({ kind }) => renames || kind !== 'rename').flatMap((one) => ruleOf(one) ?? [])
  return { rules, vague: rules.length === 0 && found.some(({ kind }) => kind === 'vague') }
}

function matchClause(clause: string, quotations: readonly string[]): Found | undefined {
  for (const { kind, language, script, patterns } of PATTERNS) {
    if (!script.test(clause)) continue
    const match = patterns()
      .find((pattern) => pattern.test(clause))
      ?.exec(clause)
    if (!match) continue
    const named = match.groups?.words ?? ''
    const words = (quotations[Number(QUOTATION_PLACEHOLDER.exec(named)?.[1])] ?? named).replace(
      /^[\s〜～~]+|[\s.,!。！]+$/g,
      '',
    )
    const usable = !named || (words && !words.includes('⟦') && maskSecrets(words) === words)
    return usable ? { kind, language, words } : undefined
  }
  return undefined
}

function ruleOf({ kind, language, words }: Found): LearnedRule | undefined {
  switch (kind) {
    case 'address':
    case 'phrase':
      return { banned: [words] }
    case 'rename':
      return { address: words, language }
    case 'emoji':
      return { emoji: false }
    case 'casual':
    case 'polite':
      return { politeness: kind, language }
    case 'vague':
      return undefined
  }
}
