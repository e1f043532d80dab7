import { useSyncExternalStore } from 'react'
import { signal } from './signal.ts'

export const LANGUAGES = { en: 'English', ja: '日本語', zh: '中文' } as const
export type Language = keyof typeof LANGUAGES
export type Translated<T> = Readonly<Record<Language, T>>

const STORAGE_KEY = 'persona-core.language'
const chosen = signal('language')

function known(tag: string | null | undefined): Language | undefined {
  const primary = tag?.slice(0, 2) ?? ''
  return primary in LANGUAGES ? (primary as Language) : undefined
}

export function currentLanguage(): Language {
  const host = known(document.documentElement.lang) ?? 'en'
  // dsh has no Japanese, and shows English to a browser that asks for it.
  const unchosen = host === 'en' && known(navigator.language) === 'ja' ? 'ja' : host
  return known(localStorage.getItem(STORAGE_KEY)) ?? unchosen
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
