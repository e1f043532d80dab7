// Splits Markdown or plain text into items that each make sense alone.
import type { MarkedToken, Token, Tokens } from 'marked'
import { MAX_TEXT } from '../store/memory.ts'
import { bindsItems, isBoilerplate } from './wording.ts'

export interface Item {
  readonly text: string
  /** The nearest heading or lead-in above it. */
  readonly heading: string
  /** The day on which ChatGPT says that it noted it. */
  readonly date?: string
}

/** Longer code is an example, and not a command that its sentence introduces. */
const LONGEST_COMMAND = 300
/** Editors wrap at 72 columns or more, so a shorter line was ended on purpose. */
const SHORTEST_WRAPPED_LINE = 55
/** A shorter entry of a list, such as a pet's name, says little without its lead-in. */
const SHORTEST_STATEMENT = 16

const FRONT_MATTER = /^(---|\+\+\+)\n[\w-]+ ?[:=][\s\S]*?\n\1(?:\n|$)/
/** The bullets and numbers of plain text, which Markdown does not know. */
const PLAIN_BULLET =
  /^( *)(?:[•・●○◦▪‣–—] *|[\d０-９]{1,3}(?:[、）．]|\.(?=[^\s\d])) *|[(（]\d{1,3}[)）] *)/gm
/** Markdown joins a line to the list entry above it. In notes, one that starts afresh at the margin stands alone. */
const LINE_AFTER_ENTRY = /^((?:[ \t]|[-*+] |\d+[.)] ).*)\n(?=[\p{Lu}\p{Lo}])/gmu
const QUOTE_MARKS = /^(?: *> ?)+/gm
/** More bullets on one line than this are decoration, and would each open a list. */
const REPEATED_BULLETS = /(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){8,}/g
const CHATGPT_DATE = /^\[(\d{4}-\d\d-\d\d)\][\s.:：–—-]*/
const SENTENCE_END = /[.!?。！？]["”'’)）」]?$/
const COLON = / ?[:：]$/
/** A line that plain text or bold type sets apart as a title. */
const TITLE = /^(?:\*\*[^*]+\*\*|【[^】]+】|\[[^\]]+\]|[■◆#]+[^\d].{0,30}|={2,}.+={2,})$/
/** Code is matched first, so that the stars of a glob inside it stay. */
const MARKUP =
  /(`[^`]*`)|!\[[^[\]]*\]\([^()]*\)|\[([^[\]]+)\]\(([^()\s]*)\)|(?<![/*])\*\*(?![/*\s])(.{1,1000}?)\*\*|<!--.*?(?:-->|$)/g

function withoutMarkup(text: string): string {
  const plain = text.replace(MARKUP, (_, code, label, address, bold) => {
    if (label) return /^https?:/.test(address) ? `${label} (${address})` : label
    return code ?? bold ?? ''
  })
  return plain.replace(/\s+/g, ' ').trim()
}

/** A pasted list has an item on each line, while an editor may have wrapped one sentence over several. */
function unwrappedLines(paragraph: string): string[] {
  const lines = paragraph.split('\n').map((line) => line.trim())
  const isProse = SENTENCE_END.test(lines.at(-1) ?? '')
  const joined: string[] = []
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1] ?? ''
    const isCut = before.length >= SHORTEST_WRAPPED_LINE && !SENTENCE_END.test(before) && !COLON.test(before)
    const continues = /[,，、]$/.test(before) || (isCut && (isProse || /^\p{Ll}/u.test(line)))
    joined.push(continues && !CHATGPT_DATE.test(line) ? `${joined.pop()} ${line}` : line)
  }
  return joined
}

/** Plain text has no mark for a heading, but a word or two above whole sentences is one. */
const opensWithTitle = ([first = '', ...rest]: readonly string[]) =>
  Buffer.byteLength(first) < SHORTEST_STATEMENT &&
  /^[\p{L} ]+$/u.test(first) &&
  rest.length > 0 &&
  rest.every((line) => SENTENCE_END.test(line))

/** Whole sentences, in as few parts as fit into a memory each. */
function inParts(text: string): string[] {
  if (text.length <= MAX_TEXT) return [text]
  const parts = ['']
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: 'sentence' }).segment(text))
    parts.push(`${parts.at(-1)}${segment}`.length <= MAX_TEXT ? parts.pop() + segment : segment)
  return parts.map((part) => part.trim())
}

const isCommand = (token: Token | undefined) => token?.type === 'code' && token.text.length <= LONGEST_COMMAND
const labelled = (label: string, text: string) => (label ? `${label}: ${text}` : text)

class ItemCollector {
  readonly items: Item[] = []
  codeBlocks = 0
  #heading = ''
  /** A line that ends in a colon, and introduces what follows. */
  #leadIn = ''

  /** `label` is what the entries of the lists around these blocks say of them. */
  readBlocks(blocks: readonly Token[], label = ''): void {
    for (const block of blocks as MarkedToken[]) {
      if (block.type === 'heading') this.#startSection(withoutMarkup(block.text))
      else if (block.type === 'list') this.#readList(block, label)
      else if (block.type === 'table') this.#readTable(block, label)
      else if (block.type === 'code') this.#readCode(block, label)
      else if (block.type === 'paragraph' || block.type === 'text') this.#readLines(block.text, label)
      else if (block.type === 'html')
        this.#readLines(block.text.replace(/<!--[\s\S]*?(?:-->|$)|<[^<>]*>/g, ''), label)
      else continue
      if (block.type === 'list' || block.type === 'table' || block.type === 'code') this.#leadIn = ''
    }
  }

  #startSection(heading: string): void {
    this.#heading = heading.replace(COLON, '')
    this.#leadIn = ''
  }

  #readLines(paragraph: string, label: string): void {
    const lines = unwrappedLines(paragraph)
    if (opensWithTitle(lines)) this.#startSection(withoutMarkup(lines.shift() as string))
    for (const line of lines) {
      const text = withoutMarkup(line)
      const isBoldStatement =
        SENTENCE_END.test(text) || (bindsItems(text) && text.length >= SHORTEST_STATEMENT)
      if (COLON.test(text)) this.#leadIn = text.replace(COLON, '')
      else if (TITLE.test(line) && !isBoldStatement) this.#startSection(text)
      else this.#add(text, label)
    }
    // Lines of its own paragraph have used the lead-in up.
    if (!COLON.test(withoutMarkup(paragraph))) this.#leadIn = ''
  }

  #readList({ items }: Tokens.List, label: string): void {
    for (const { tokens } of items) {
      const [first, ...rest] = tokens.filter(({ type }) => type !== 'space' && type !== 'checkbox')
      if (first?.type !== 'text' && first?.type !== 'paragraph') {
        this.readBlocks(tokens, label)
        continue
      }
      const text = withoutMarkup(first.text).replace(/^\[[ x]\] /i, '')
      const isLabel = COLON.test(text) || (!SENTENCE_END.test(text) && text.split(' ').length <= 3)
      const introduces = isLabel && (rest[0]?.type === 'list' || isCommand(rest[0]))
      if (!introduces) this.#add(text, label)
      const leadIn = this.#leadIn
      this.readBlocks(rest, introduces ? labelled(label, text.replace(COLON, '')) : label)
      this.#leadIn = leadIn
    }
  }

  #readTable({ rows }: Tokens.Table, label: string): void {
    for (const row of rows) {
      const [first = '', ...rest] = row.map(({ text }) => withoutMarkup(text)).filter(Boolean)
      this.#add(rest.length > 0 ? labelled(first, rest.join('; ')) : first, label)
    }
  }

  #readCode(code: Tokens.Code, label: string): void {
    const introduction = label || this.#leadIn
    this.#leadIn = ''
    // In notes, indentation is more often layout than code.
    if (code.codeBlockStyle === 'indented' && !introduction)
      this.#readLines(code.text.replace(/^\s*[-*+] /gm, ''), '')
    else if (!introduction || !isCommand(code)) this.codeBlocks++
    else this.#add(code.text.trim().replace(/^.+$/gm, '`$&`').replace(/\n+/g, ', '), introduction)
  }

  #add(line: string, label: string): void {
    const date = CHATGPT_DATE.exec(line)?.[1]
    const text = line.replace(CHATGPT_DATE, '')
    // `@docs/style.md` makes Claude Code read another file, and says nothing itself.
    if (!/\p{L}/u.test(text) || /^@\S+$/.test(text) || isBoilerplate(text)) return
    const heading = this.#leadIn || this.#heading
    const isFragment = this.#leadIn !== '' && Buffer.byteLength(text) < SHORTEST_STATEMENT
    // "Push to main" under "Never" must keep that word, unless it has one of its own.
    const needsHeading = isFragment || (bindsItems(heading) && !bindsItems(text))
    for (const part of inParts(labelled(needsHeading ? heading : '', labelled(label, text))))
      this.items.push({ text: part, heading, date })
  }
}

export async function itemsOf(notes: string): Promise<{ items: Item[]; codeBlocks: number }> {
  const { Lexer } = await import('marked')
  const markdown = notes
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u3000]/g, ' ')
    .replace(/^\n+/, '')
    .replace(FRONT_MATTER, '')
    .replace(QUOTE_MARKS, '')
    .replace(PLAIN_BULLET, '$1- ')
    .replace(REPEATED_BULLETS, '- ')
    .replace(LINE_AFTER_ENTRY, '$1\n\n')
  const collector = new ItemCollector()
  // Only blocks are parsed, since inline Markdown would take the underscores out of `__init__.py`.
  collector.readBlocks(new Lexer().blockTokens(markdown))
  return { items: collector.items, codeBlocks: collector.codeBlocks }
}
