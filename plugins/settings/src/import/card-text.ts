import type { Persona } from '@persona-core/schema'

const SPEAKER = /^[ \t]*(\{\{(?:user|char)\}\}|<(?:user|bot|char)>)[ \t]*[:：]/gim

/** Fills in the names, and drops what the specifications say is not for the model: comments and decorators. */
export function resolveMacros(text: string, names: { char: string; user: string }): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/\{\{(?:\/\/|comment:|hidden_key:)[^{}]*\}\}|^@@.*\n?/gim, '')
    .replace(/\{\{ ?(char|user) ?\}\}|<(bot|char|user)>/gi, (_, braced?: string, angled?: string) =>
      (braced ?? angled)?.toLowerCase() === 'user' ? names.user : names.char,
    )
    .trim()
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
