// Rules a pattern out by the words that it needs, which is far quicker than compiling it.

/** Stands for any part of a pattern that is taken to be present. */
const ANYTHING = '.'
/** Stands for a group whose words are missing. */
const MISSING = '\0'

const ESCAPE_OR_CLASS = /\\(?:[pPu]\{[^}]*\}|k<\w+>|[ux][\da-fA-F]+|\d+|.)|\[(?:\\.|[^\]\\])*\]/g
const INNERMOST_GROUP = /\((\?(?::|<?[=!]|<\w+>))?([^()]*)\)/g
const REPETITION = /(?:\+|\{[1-9][\d,]*\})\??/g
const OPTIONAL_ATOM = /.(?:[?*]|\{0[\d,]*\})\??/gsu

function hasWordsOf(groupless: string, text: string): boolean {
  return groupless
    .replace(REPETITION, ANYTHING)
    .replace(OPTIONAL_ATOM, ANYTHING)
    .split('|')
    .some((alternative) => alternative.split(/[.^$]+/).every((words) => text.includes(words)))
}

/** False only if the case-sensitive regular expression `source` cannot match anywhere in `text`. */
export function couldMatch(source: string, text: string): boolean {
  let rest = source.replace(ESCAPE_OR_CLASS, ANYTHING)
  for (let before = ''; rest !== before; ) {
    before = rest
    rest = rest.replace(INNERMOST_GROUP, (_, opening: string | undefined, content: string) =>
      opening?.endsWith('!') || hasWordsOf(content, text) ? ANYTHING : MISSING,
    )
  }
  return hasWordsOf(rest, text)
}
