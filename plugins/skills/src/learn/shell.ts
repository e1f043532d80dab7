// Reads shell command lines just far enough to compare them, and to tell doing from looking.

/** A here-document, a quoted string or an escape, each kept whole; else an operator, or one character. */
const TOKEN =
  /<<-?\s*['"]?(\w+)['"]?[\s\S]*?\n\s*\1(?=\n|$)|'[^']*'|"(?:[^"\\]|\\[\s\S])*"|\\[\s\S]|&&|\|\||[\s\S]/g
const OPERATORS = new Set(['&&', '||', ';', '|', '\n'])
const STREAM_PLUMBING = /\s(?:\d?>&\d|[\d&]?>\s*\/dev\/null)/g
const PLACEHOLDER = /<\p{L}[\p{L}\d _-]*>/u
const ENVIRONMENT = /^(?:env )?(?:\w+=(?:"[^"]*"|'[^']*'|\S*) )+/

const startsWithAny = (programs: string) =>
  new RegExp(
    `^(?:${programs
      .trim()
      .split(/\s*,\s*/)
      .join('|')})(?: |$)`,
  )

/** Commands that change nothing. Their failure is an answer, such as "no match", and not a mistake. */
const LOOKING = startsWithAny(`
  cd, pwd, ls, tree, find, fd, cat, head, tail, less, nl, od, xxd, wc, stat, file, du, df, diff, cmp, grep, egrep, rg,
  sed, awk, cut, tr, sort, uniq, jq, echo, printf, test, \\[, true, sleep, date, which, type, command -v, env$, printenv,
  whoami, uname, ps, set, #.*, git (?:status|log|diff|show|branch|ls-files|rev-parse|remote|blame|grep),
  .* --(?:help|version)$`)

const EDITING = /^(?:sed -i|perl -p?i|patch |git apply |(?:cat|echo|printf)\b[^'"]*(?:'[^']*'|"[^"]*")? ?>)/

/** What every project does all day. That these recur says nothing about a method. */
const EVERYDAY = startsWithAny(`
  git (?:add|commit|push|pull|fetch|checkout|switch|stash|restore), mkdir, rm, mv, cp, touch,
  (?:npm|pnpm|yarn|bun|cargo|go|make|dotnet|mvn|gradle)(?: run)? (?:test|lint|build|check|typecheck|format|fmt|clippy|vet|install|ci),
  (?:npx |uv run |python3? -m )?(?:tsc|eslint|prettier|biome|vitest|jest|pytest|unittest|ruff|mypy|black), node --test`)

interface SimpleCommand {
  readonly text: string
  /** The operator after it; empty at the end of the line. */
  readonly followedBy: string
}

export function splitCommandLine(line: string): SimpleCommand[] {
  const commands: SimpleCommand[] = []
  let pending = ''
  function finish(followedBy: string): void {
    const text = pending
      .replace(STREAM_PLUMBING, '')
      .replace(/\\\n|\s/g, ' ')
      .replace(/ +/g, ' ')
      .trim()
    if (text) commands.push({ text, followedBy })
    pending = ''
  }
  for (const [token] of line.matchAll(TOKEN)) {
    if (OPERATORS.has(token)) finish(token)
    else pending += token
  }
  finish('')
  return commands
}

export function withoutEnvironment(command: string): string {
  return command.replace(ENVIRONMENT, '')
}

export function purposeOf(command: string): 'edit' | 'look' | 'act' {
  if (EDITING.test(command)) return 'edit'
  return LOOKING.test(withoutEnvironment(command)) ? 'look' : 'act'
}

export function isEveryday(command: string): boolean {
  return EVERYDAY.test(command)
}

/** The simple commands of a line that do something other than look at files or edit them. */
export function actionsIn(line: string): string[] {
  return splitCommandLine(line)
    .map(({ text }) => text)
    .filter((text) => purposeOf(text) === 'act')
}

/** Whether the line's exit code is another command's than the one that acts, as in `make | tail`. */
export function hidesExitCode(line: string): boolean {
  const commands = splitCommandLine(line).slice(0, -1)
  return commands.some(({ text, followedBy }) => purposeOf(text) === 'act' && followedBy !== '&&')
}

/** Whether `command` is `template` with something in the place of each `<placeholder>`. */
export function fitsTemplate(command: string, template: string): boolean {
  const [first = '', ...middle] = template.split(PLACEHOLDER)
  const last = middle.pop()
  if (last === undefined) return command === template
  // A template that begins with a placeholder would stand for any program at all.
  if (!first || !command.startsWith(first)) return false
  let matched = first.length
  for (const literal of middle) {
    const found = command.indexOf(literal, matched + 1)
    if (found < 0) return false
    matched = found + literal.length
  }
  return command.length > matched + last.length && command.endsWith(last)
}

/** The simple commands in a Markdown text's fenced blocks. */
export function commandsInMarkdown(markdown: string): string[] {
  return [...markdown.matchAll(/^ *(`{3,}).*\n([\s\S]*?)\n *\1 *$/gm)]
    .flatMap(([, , block = '']) => splitCommandLine(block))
    .map(({ text }) => text)
}
