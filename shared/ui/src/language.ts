import { type Language, LANGUAGES as SUPPORTED, supportedLanguage } from '@persona-core/text/languages'
import { useSyncExternalStore } from 'react'
import { words } from './languages/words.ts'
import { signal } from './signal.ts'

export type { Language }
export type Translated<T> = Readonly<Record<Language, T>>

const HOST_LANGUAGES = ['en', 'zh']
const STORAGE_KEY = 'persona-core.language'
const chosen = signal('language')

/** Each language under its own name for itself, for a list to choose from. */
export const LANGUAGES = Object.fromEntries(
  SUPPORTED.toSorted().map((language) => [language, words[language].languageName]),
) as Translated<string>

export function currentLanguage(): Language {
  const host = supportedLanguage(document.documentElement.lang) ?? 'en'
  const browser = supportedLanguage(navigator.language)
  // dsh shows English to a browser that asks for a language which it lacks.
  const unchosen = host === 'en' && browser && !HOST_LANGUAGES.includes(browser) ? browser : host
  return supportedLanguage(localStorage.getItem(STORAGE_KEY)) ?? unchosen
}

export function chooseLanguage(language: Language): void {
  localStorage.setItem(STORAGE_KEY, language)
  chosen.send()
}

function subscribe(notify: () => void): () => void {
  const observer = new MutationObserver(notify)
  observer.observe(document.documentElement, { attributeFilter: ['lang'] })
  const stop = chosen.listen(notify)
  return () => {
    observer.disconnect()
    stop()
  }
}

export const useLanguage = (): Language => useSyncExternalStore(subscribe, currentLanguage)

/** A hook for texts in the current language. English sets the shape, so a missing translation is a type error. */
export function dictionary<T>(texts: { en: T } & Record<Exclude<Language, 'en'>, NoInfer<T>>): () => T {
  return function useText() {
    return texts[useLanguage()]
  }
}

/** One text out of a table of texts, in every language, as the label of a tab needs it. */
export function inEachLanguage<T>(texts: Translated<T>, pick: (text: T) => string): Translated<string> {
  return Object.fromEntries(
    SUPPORTED.map((language) => [language, pick(texts[language])]),
  ) as Translated<string>
}
