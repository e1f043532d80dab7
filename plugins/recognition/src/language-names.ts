import type { Language } from '@persona-core/text/languages'
import { pageText } from './languages/page-text.ts'
import type { ProfileLanguage } from './overview.ts'

/** Names a profile's language for a reader of `reader`, so that a new language needs no word in the others. */
export function languageNamesIn(reader: Language) {
  const names = new Intl.DisplayNames(reader, { type: 'language' })
  return (language: ProfileLanguage) =>
    language === 'other' ? pageText[reader].other : (names.of(language) ?? language)
}
