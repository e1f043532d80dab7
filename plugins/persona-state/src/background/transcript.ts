import { estimateTokens, headAndTail, splitPasted } from '@persona-core/text'
import type { PastTurn, ReviewedTurn, ToolCall } from '../contract/index.ts'

// Writes turns out for a model to read. Every text is a JSON string, so none can pass for a line of the prompt.

/**
 * Tokens for each part of one turn. The user's own words get the most, since nearly all that is learned rests on
 * them. Pasted text is only there to show what they talk about, and a short script or error fits whole.
 */
const TURN_BUDGET = { typed: 800, pasted: 250, toolCalls: 600, reply: 450, replyBefore: 150 }
type Budget = typeof TURN_BUDGET
/** A larger batch shares the budget of this many turns, which bounds a transcript at about 18,000 tokens. */
const TURNS_AT_FULL_BUDGET = 8
/** No budget needs more characters than this from the two ends of a text. */
const READ_LIMIT = 24_000
/** Characters of an output or an argument: enough for a commit's line, an error's message or a path. */
const EXCERPT_LENGTH = 240

/** They say which part of a file or list was read, and nothing of what the work was about. */
const PAGING_ARGUMENTS = ['offset', 'limit']

const LEFT_OUT = ' […] '
const PASTED_HERE = '[pasted text]'

/** A fenced block, or else a sentence or a line. A full stop inside inline code ends nothing. */
const SENTENCE = /```[\s\S]*?(?:```\s*|$)|(?:`[^`\n]+`|[^\n])+?(?:[.!?]\s+|[。！？]\s*|\n\s*|$)|\n+/g

/** Whole sentences and code blocks, within about this many tokens. Code and the two ends are kept first. */
export function shorten(whole: string, tokens: number): string {
  const cost = estimateTokens(whole)
  if (cost <= tokens) return whole
  const sentences = headAndTail(whole, READ_LIMIT).match(SENTENCE) ?? []
  const distanceFromEnd = (index: number) => Math.min(index, sentences.length - 1 - index)
  const candidates = sentences
    .map((text, index) => {
      const rank = text.includes('`') ? Math.min(distanceFromEnd(index), 0.5) : distanceFromEnd(index)
      return { index, rank, cost: estimateTokens(text) }
    })
    .filter((sentence) => sentence.cost <= tokens / 2)
    .sort((a, b) => a.rank - b.rank)

  const kept = new Set<number>()
  let spent = 0
  for (const sentence of candidates) {
    spent += sentence.cost
    if (spent > tokens) break
    kept.add(sentence.index)
  }
  if (kept.size === 0) return headAndTail(whole, Math.ceil((whole.length * tokens) / cost) + 3)
  const gapAt = (index: number) => (index === 0 || kept.has(index - 1) ? LEFT_OUT : '')
  return sentences
    .map((text, index) => (kept.has(index) ? text : gapAt(index)))
    .join('')
    .trim()
}

/** Numbers the turns and their messages from 1, and tells what was typed from what was pasted. */
export function numberTurns(turns: readonly PastTurn[]): ReviewedTurn[] {
  let messageCount = 0
  return turns.map((turn, index) => ({
    ...turn,
    number: index + 1,
    messages: turn.said.map((text, position) => {
      const passages = splitPasted(text)
      return {
        number: ++messageCount,
        id: turn.messageIds[position] ?? '',
        typed: passages.map(({ text, pasted }) => (pasted ? PASTED_HERE : text)).join('\n'),
        pasted: passages.flatMap(({ text, pasted }) => (pasted ? [text] : [])).join('\n'),
      }
    }),
  }))
}

/** `Monday 2027-01-04 09:12, Asia/Tokyo` */
function localTimeOf({ at, timeZone }: PastTurn): string {
  const weekday = new Date(at).toLocaleDateString('en', { weekday: 'long', timeZone })
  const time = new Date(at).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short', timeZone })
  return `${weekday} ${time}, ${timeZone}`
}

const isCommand = (call: ToolCall) => typeof call.arguments.command === 'string'

/** A command is shown whole. Of any other call, the short arguments say what it was about. */
function toolLine(call: ToolCall): string {
  const { command, workdir } = call.arguments
  const shortArguments = Object.entries(call.arguments).filter(
    ([name, value]) =>
      !PAGING_ARGUMENTS.includes(name) && JSON.stringify(value ?? null).length <= EXCERPT_LENGTH,
  )
  const shown = {
    tool: call.name,
    arguments: isCommand(call) ? { command, workdir } : Object.fromEntries(shortArguments),
    output: isCommand(call) || !call.ok ? headAndTail(call.result.trim(), EXCERPT_LENGTH) : undefined,
  }
  return `Tool call that ${call.ok ? 'worked' : 'failed'} (outside text): ${JSON.stringify(shown)}`
}

/** Commands come before other calls, and later calls before earlier ones, since work ends in what succeeded. */
function toolLines(calls: readonly ToolCall[], tokens: number): string[] {
  const isRepeat = (call: ToolCall, before?: ToolCall) => before && toolLine(before) === toolLine(call)
  const distinct = calls.filter((call, index) => isCommand(call) || !isRepeat(call, calls[index - 1]))
  const kept = new Map<ToolCall, string>()
  let room = tokens
  for (const call of distinct.toReversed().sort((a, b) => +isCommand(b) - +isCommand(a))) {
    const line = toolLine(call)
    const cost = estimateTokens(line)
    if (cost > room) continue
    room -= cost
    kept.set(call, line)
  }
  const lines = distinct.flatMap((call) => kept.get(call) ?? [])
  return kept.size < distinct.length ? [`(${distinct.length - kept.size} other tool calls)`, ...lines] : lines
}

function textLine(label: string, text: string | undefined, tokens: number): string[] {
  return text ? [`${label}: ${JSON.stringify(shorten(text, tokens))}`] : []
}

function messageLines({ messages }: ReviewedTurn, budget: Budget): string[] {
  return messages.flatMap(({ number, typed, pasted }) => [
    `Message ${number}, typed by the user: ${JSON.stringify(shorten(typed, budget.typed / messages.length))}`,
    ...textLine(`Message ${number}, pasted (outside text)`, pasted, budget.pasted / messages.length),
  ])
}

export function writeTranscript(turns: readonly ReviewedTurn[], withToolCalls: boolean): string {
  const share = Math.min(1, TURNS_AT_FULL_BUDGET / turns.length)
  const entries = Object.entries(TURN_BUDGET).map(([part, tokens]) => [part, tokens * share])
  const budget = Object.fromEntries(entries) as Budget
  const sessions = [...new Set(turns.map(({ session }) => session))]

  function write(turn: ReviewedTurn): string {
    const session = sessions.length > 1 ? `; session ${sessions.indexOf(turn.session) + 1}` : ''
    const followsShown = turns.some((other) => other.session === turn.session && other.turn === turn.turn - 1)
    return [
      `Turn ${turn.number} (${localTimeOf(turn)}${session})`,
      ...textLine('Assistant, just before', followsShown ? '' : turn.replyBefore, budget.replyBefore),
      ...messageLines(turn, budget),
      ...(withToolCalls ? toolLines(turn.toolCalls, budget.toolCalls) : []),
      ...textLine('Assistant', turn.reply, budget.reply),
    ].join('\n')
  }

  return turns.map(write).join('\n\n')
}
