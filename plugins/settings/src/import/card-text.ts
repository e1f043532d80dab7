// The notation inside a card's texts: macros, and the speakers of its examples.

import { type Persona, USER_PLACEHOLDER } from '@persona-core/schema'

const SPEAKER = /^[ \t]*(\{\{(?:user|char)\}\}|<(?:user|bot|char)>)[ \t]*[:：]/gim

/** A macro with no other inside it: its name, and what follows the colons or the space. */
const MACRO = /\{\{\s?(\/\/|[#/]?[\w-]+)(?:::?|\s)?([^{}]*)\}\}/g
/** Macros inside macros are resolved from the inside out. No real card nests them deeper. */
const MAX_NESTING = 5
/** Stands for the user meanwhile, since the braces of the placeholder would hide a macro around it. */
const USER_MARK = '\uE000'

/** The macros of other applications for the clock, the chat and its variables. Other text in braces is only text. */
const MEANINGLESS =
  /^(?:[#/].*|(?:iso)?(?:time|date)\w*(?:-\d+)?|weekday|idle_duration|original|persona|description|personality|scenario|model|input|group|bias|banned|last\w*message\w*|mesexamples|char\w+|(?:get|set|add|inc|dec)(?:global)?var)$/

/** A persona is the same in every request, so a choice is settled once, on its first option. */
const firstOption = (options: string) =>
  (options.split(options.includes('::') ? '::' : /(?<!\\),/)[0] ?? '').replaceAll('\\,', ',').trim()

/** Likewise dice show their middle value. */
function middleRoll(dice: string): string {
  const [, count, sides = 1] = /(?:(\d+)d)?(\d+)/i.exec(dice) ?? []
  return String(Math.floor((Number(count ?? 1) * (Number(sides) + 1)) / 2))
}

const MACROS = new Map<string, (argument: string) => string>([
  ['user', () => USER_MARK],
  ['random', firstOption],
  ['pick', firstOption],
  ['roll', middleRoll],
  ['reverse', (text) => [...text].reverse().join('')],
  ['newline', () => '\n'],
  ...['//', 'comment', 'hidden_key', 'trim', 'noop'].map((name) => [name, () => ''] as const),
])

/** Resolves the macros, but for `{{user}}`, which follows `user.name`. `removed` names those that mean nothing here. */
export function resolveMacros(source: string, char: string): { text: string; removed: string[] } {
  const removed: string[] = []
  function resolve(macro: string, written: string, argument: string): string {
    const name = written.toLowerCase()
    const value = name === 'char' ? char : MACROS.get(name)?.(argument)
    if (value !== undefined) return value
    if (!MEANINGLESS.test(name) && !macro.includes('::')) return macro
    removed.push(`{{${name}}}`)
    return ''
  }

  let text = source
    .replace(/\r\n?/g, '\n')
    .replace(/<(?:bot|char)>/gi, '{{char}}')
    .replace(/<user>/gi, USER_MARK)
  for (let depth = 0; depth < MAX_NESTING; depth++) text = text.replace(MACRO, resolve)
  return { text: text.replaceAll(USER_MARK, USER_PLACEHOLDER).trim(), removed }
}

/** The exchanges in `mes_example`, and whether it holds anything besides. */
export function readExamples(text: string): { examples: NonNullable<Persona['examples']>; rest: boolean } {
  const examples: NonNullable<Persona['examples']> = []
  let rest = false
  for (const dialogue of text.split(/<START>/i)) {
    const [opening = '', ...parts] = dialogue.split(SPEAKER)
    let user = ''
    rest ||= opening.trim() !== ''
    for (let index = 0; index < parts.length; index += 2) {
      const said = parts[index + 1]?.trim() ?? ''
      const isUser = /user/i.test(parts[index] ?? '')
      // Many cards give only her lines, and those show her voice just as well.
      if (!isUser && said) examples.push({ user: user || '…', reply: said })
      user = isUser ? said : ''
    }
  }
  return { examples, rest }
}
