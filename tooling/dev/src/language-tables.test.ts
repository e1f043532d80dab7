import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { LANGUAGES } from '@persona-core/text/languages'
import { expect, it } from 'vitest'
import { find, ROOT } from './workspace.ts'

/** The files that may name several languages, each with its reason. */
const EXCEPTIONS = {
  'shared/text/src/languages.ts': 'It is the registration.',
  'shared/text/src/detect-language.ts': 'Telling languages apart means naming them side by side.',
  'shared/ui/src/language.ts': 'It lists the languages of dsh’s own page.',
  'plugins/memory/src/reminders/parsers.ts':
    'The date library has a module for each language, loaded when needed.',
  'plugins/recognition/src/models/index.ts': 'A language without a fitted model gets the neutral one.',
}

/** A language's code as a key, a quoted value, or a name in a list: `ja: {`, `'ja'`, `[en, ja]`. */
const mentionOf = (code) => new RegExp(`['"]${code}['"]|[{[,]\\s*${code}\\s*[:,}\\]]`)
const namesSeveral = (source) => LANGUAGES.filter((code) => mentionOf(code).test(source)).length > 1

it('knows a table or a list of languages from a rule for one', () => {
  expect(
    ["{ en: 'a', ja: 'b' }", '[en, ja, zh]', "'ja' | 'zh'", '{\n"en": [],\n"zh": []}'].every(namesSeveral),
  ).toBe(true)
  expect(namesSeveral("if (language !== 'ja') return")).toBe(false)
})

it('finds no table or list of languages outside a languages/ folder', () => {
  const naming = find('{plugins,shared}/*/src/**/*.{ts,tsx,json}')
    .filter((path) => !/\/languages\/|\.test\./.test(path))
    .filter((path) => namesSeveral(readFileSync(join(ROOT, path), 'utf8')))
  expect(naming).toEqual(Object.keys(EXCEPTIONS).sort())
})

it('has a default persona in every language', () => {
  expect(find('plugins/persona-state/personas/*.yaml')).toEqual(
    expect.arrayContaining(LANGUAGES.map((code) => `plugins/persona-state/personas/${code}.yaml`)),
  )
})
