import { posix } from 'node:path'
import { LANGUAGES } from '@persona-core/text/languages'
import { find } from './workspace.ts'

const HEADER = '// Written by `pnpm run sync`, from the files of `en/`.'
const camelCase = (name: string) => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())

/**
 * The module that gathers one file in every language. English sets the shape, so a gap is a type error. A file
 * whose name ends in `messages` is for the host half, and is read in the language of the command or the page.
 */
export function languageIndex(file: string, languages: readonly string[] = LANGUAGES): string {
  const { name, ext } = posix.parse(file)
  const sorted = languages.toSorted()
  const attributes = ext === '.json' ? " with { type: 'json' }" : ''
  const tables = `{ ${sorted.join(', ')} }`
  const isMessages = name.endsWith('messages')
  return [
    HEADER,
    isMessages
      ? "import { translated } from '@persona-core/text/messages'"
      : "import type { Language } from '@persona-core/text/languages'",
    ...sorted.map((language) => `import ${language} from './${language}/${file}'${attributes}`),
    '',
    isMessages
      ? `export const ${camelCase(name)} = translated<typeof en>(${tables})`
      : `export const ${camelCase(name)}: Record<Language, typeof en> = ${tables}`,
    '',
  ].join('\n')
}

/** By path from the root: `languages/<name>.ts` for each `languages/en/<name>.ts` or `.json` of any package. */
export function languageIndexes(): Record<string, string> {
  return Object.fromEntries(
    find('{plugins,shared}/*/src/**/languages/en/*.{ts,json}').map((path) => {
      const { dir, name, base } = posix.parse(path)
      return [posix.join(dir, '..', `${name}.ts`), languageIndex(base)]
    }),
  )
}
