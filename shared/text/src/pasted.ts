import { countOf } from './sample.ts'

/** Beginnings that only a machine, or somebody being quoted, writes. */
const PASTED_START = anyOf([
  /^\s*[>＞](?![<_.＜])/, // a blockquote, but not the face >_<
  /^\s*(?:\/\/|\/\*|\*\/|<!--|#!|#include\b|\$ |PS [A-Z]:|\w+@[\w.-]+:\S*[$#])/,
  /^\s*\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} +\d+ )?\d\d:\d\d:\d\d/,
  /^\s*\[?(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL|FAIL|PASS)[\]: ]\W*\S/,
  /^\s*(?:at \S.*(?::\d+\)?|\((?:<anonymous>|[Nn]ative.*|Unknown Source)\))$|File ".*", line \d|Traceback \(|Caused by: |npm (?:ERR!|error|warn))/,
  /^(?:diff --git |index [\da-f]+\.\.|--- \S|\+\+\+ \S|@@ |commit [\da-f]{7}|(?:From|To|Subject|Date|Author): )/,
  /^\s*(?:[│├└┌┃╭╰✓✔✗✖❯]|\|.*\|$|\d+ +\|)|^On .* wrote:$/,
])

/** Shapes of code and error output. A person may also begin a sentence with one. */
const CODE_SHAPE = anyOf([
  /^\s*(?:[\w.$]*(?:Error|Exception|Warning)|error|warning|fatal|panic)(?:\[\w+\]| TS\d+)?: /,
  /^\s*[\w./\\-]+\.\w+[:(]\d+[:,)]/,
  /(?:[{[]|[\w)\]'"`];|=>|\\)$|^\s*[}\])]+[;,)]*$|^\s*<\/?[a-zA-Z][\w-]*(?:>$|>.*>$| [\w:@-]+=)/,
  /^\s*(?:(?:export|async|pub|public|private|static) )*(?:(?:const|let|var) [\w{[][^=]{0,60}=|(?:function|def|fn|func) \w+[(<]|class \w+[:(])/,
  /^\s*(?:import (?:[\w.]+(?: as \w+)?$|.* from ['"])|from [\w.]+ import |package [\w.]+$|(?:SELECT .* FROM|INSERT INTO|CREATE TABLE) )/,
  /^\s*(?:[\w.$[\]]+ ?[-+:]?= ?[\w'"[{(./-]\S*(?: [-+*/] .*)?$|[\w.$]+\(.*\)$|"[^"]*": )/,
  /^\s*(?:(?:if|elif|for|while|with) .*[=<>()[\].].*|for \w+ in \w+|else|try|except.*):$/,
])

const INDENTED = /^(?: {2,}|\t)(?!\s*(?:[-*・]|\d+[.)]) )/
const CODE_SYMBOL = /[{}[\]<>=;|\\$&"_/]/g
const PLAIN_WORD = /(?:^| )[a-z]+(?= |$)/gi
const ENDS_IN_CJK_PROSE = /[ぁ-ヿ\p{sc=Han}]{2}[^\w'"`;{}<>\])]{0,6}$/u
const TRAILING_COMMENT = /\s(?:\/\/|#) /
/** No shape above needs more of a line than this. */
const LONGEST_SHAPE = 400

function anyOf(patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join('|'))
}

function looksPasted(whole: string): boolean {
  // The two ends say enough, and keep the patterns' backtracking bounded.
  const half = LONGEST_SHAPE / 2
  const line = whole.length > LONGEST_SHAPE ? whole.slice(0, half) + whole.slice(-half) : whole
  if (PASTED_START.test(line)) return true
  if (ENDS_IN_CJK_PROSE.test(line) && !TRAILING_COMMENT.test(line)) return false
  if (CODE_SHAPE.test(line)) return true
  const symbols = countOf(line, CODE_SYMBOL)
  const dense = symbols >= 6 && symbols > line.length / 8 && /[a-z\d]{2}/i.test(line)
  return dense && countOf(line, PLAIN_WORD) < 4
}

/** For each line, whether it is unfenced code, a log, a stack trace, a diff or a blockquote. */
export function findPastedLines(lines: readonly string[]): boolean[] {
  let inHunk = false
  const pasted = lines.map((line) => {
    inHunk = line.startsWith('@@ ') || (inHunk && /^(?:[-+ \\]|$)/.test(line))
    return line !== '' && (inHunk || looksPasted(line))
  })
  // A plain line goes with its block: indented under a pasted or `key:` line, or wedged between two.
  let inBlock = false
  return lines.map((line, index) => {
    if (line === '') return false
    const opened = inBlock || /^[\w-]+:$/.test(lines[index - 1] ?? '')
    const wedged = pasted[index - 1] && pasted[index + 1] && !ENDS_IN_CJK_PROSE.test(line.slice(-20))
    inBlock = Boolean(pasted[index] || wedged || (INDENTED.test(line) && (opened || pasted[index + 1])))
    return inBlock
  })
}
