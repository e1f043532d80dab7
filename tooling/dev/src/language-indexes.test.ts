import { expect, it } from 'vitest'
import { languageIndex } from './language-indexes.ts'

it('asks for a newly registered language’s copy of each file, in the shape of the English one', () => {
  expect(languageIndex('date-words.json', ['ko', 'en'])).toContain(
    "import ko from './ko/date-words.json' with { type: 'json' }\n\n" +
      'export const dateWords: Record<Language, typeof en> = { en, ko }',
  )
  expect(languageIndex('messages.ts', ['ko', 'en'])).toContain('messages = translated<typeof en>({ en, ko })')
})
