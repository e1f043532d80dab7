// Reads and writes SKILL.md in the Agent Skills format: YAML front matter, then Markdown instructions.
import { createRequire } from 'node:module'
import { lazy } from '@persona-core/text'
import * as v from 'valibot'
import type * as Yaml from 'yaml'
import { skillFileMessages } from '../languages/skill-file-messages.ts'

/** The library is slow to load, so a user who has no skills never waits for it. */
const yaml = lazy(() => createRequire(import.meta.url)('yaml') as typeof Yaml)

/** About 16,000 tokens, which is three times what the Agent Skills format recommends for one file. */
export const MAX_SKILL_BYTES = 64 * 1024

// The limits on the name and the description are those of the Agent Skills format.
export const SkillName = v.pipe(
  v.string(() => skillFileMessages().field.notText),
  v.regex(/^[a-z\d]+(?:-[a-z\d]+)*$/, () => skillFileMessages().field.notName),
  v.maxLength(64, ({ requirement }) => skillFileMessages().field.tooLong(requirement)),
)

export const Description = v.pipe(
  v.string(() => skillFileMessages().field.notText),
  v.trim(),
  v.nonEmpty(() => skillFileMessages().field.noDescription),
  v.maxLength(1024, ({ requirement }) => skillFileMessages().field.tooLong(requirement)),
)

const Flag = v.optional(
  v.pipe(
    v.unknown(),
    v.parseBoolean(undefined, () => skillFileMessages().field.notFlag),
  ),
)

const FrontMatter = v.looseObject(
  { name: SkillName, description: Description, 'disable-model-invocation': Flag, 'user-invocable': Flag },
  () => skillFileMessages().field.missing,
)

export interface SkillFile {
  readonly frontMatter: v.InferOutput<typeof FrontMatter>
  readonly instructions: string
}

const FENCE = /^---\s*$/

/** A key followed by a wide colon, or by a wide or non-breaking space, as an input method or a paste leaves it. */
const LOOKALIKE_SEPARATOR = /^[\w-]+(?:：|:[\u00a0\u3000])/m

function errorAt(line: number, message: string): Error {
  return new Error(skillFileMessages().at(line, message))
}

/** Throws an error that names the line. `name` is that of the file's folder, which the format wants repeated. */
export function parseSkillFile(text: string, name: string): SkillFile {
  const lines = text.split(/\r\n?|\n/)
  const start = lines.findIndex((line) => line.trim() !== '')
  if (!FENCE.test(lines[start] ?? '')) throw errorAt(Math.max(start, 0) + 1, skillFileMessages().noOpening)
  const end = lines.findIndex((line, index) => index > start && FENCE.test(line))
  if (end < 0) throw errorAt(start + 1, skillFileMessages().noClosing)

  // The opening fence is also YAML's start of a document, so the parser's lines are the file's.
  const frontMatter = parseFrontMatter(lines.slice(0, end).join('\n'), name)
  const instructions = lines
    .slice(end + 1)
    .join('\n')
    .trim()
  if (!instructions) throw errorAt(end + 1, skillFileMessages().noInstructions)
  return { frontMatter, instructions }
}

function parseFrontMatter(source: string, name: string): SkillFile['frontMatter'] {
  const { parseDocument, isMap, isNode } = yaml()
  const lineAt = (offset = 0) => source.slice(0, offset).split('\n').length
  const lookalike = source.search(LOOKALIKE_SEPARATOR)
  if (lookalike >= 0) throw errorAt(lineAt(lookalike), skillFileMessages().lookalike)
  const document = parseDocument(source, { prettyErrors: false })
  const [error] = document.errors
  if (error) {
    const hint = error.code === 'BLOCK_AS_IMPLICIT_KEY' ? skillFileMessages().needsQuotes : ''
    throw errorAt(lineAt(error.pos[0]), error.message + hint)
  }
  if (!isMap(document.contents)) throw errorAt(2, skillFileMessages().noKeys)

  function fieldError(key: string, message: string): Error {
    const node = document.get(key, true)
    return errorAt(lineAt(isNode(node) ? node.range?.[0] : undefined), `${key} ${message}`)
  }

  const parsed = v.safeParse(FrontMatter, document.toJS())
  if (!parsed.success) throw fieldError(v.getDotPath(parsed.issues[0]) ?? '', parsed.issues[0].message)
  if (parsed.output.name !== name) throw fieldError('name', skillFileMessages().field.notFolderName(name))
  return parsed.output
}

export function renderSkillFile({ frontMatter, instructions }: SkillFile): string {
  return `---\n${yaml().stringify(frontMatter, { lineWidth: 0 })}---\n\n${instructions}\n`
}
