/**
 * The languages with full support. To add one, name it here and run `pnpm run sync`: the type check then asks
 * for each file that a `languages/en/` folder has.
 */
export const LANGUAGES = ['ja', 'en', 'zh'] as const

export type Language = (typeof LANGUAGES)[number]

/** `ja-JP` gives `ja`. Nothing for a language without full support. */
export function supportedLanguage(tag: string | null | undefined): Language | undefined {
  const primary = tag?.toLowerCase().split(/[-_]/)[0]
  return LANGUAGES.find((language) => language === primary)
}
