// The skill that the model drafts: its shape, the checks that code makes on it, and its Markdown.
import type { ToolCall } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { Description, SkillName } from '../store/skill-file.ts'
import { commandsInMarkdown, fitsTemplate, splitCommandLine } from './shell.ts'
import { commandsThatWorked, succeeded } from './steps.ts'

const Sentence = v.pipe(v.string(), v.trim(), v.nonEmpty())
const Command = v.nullish(v.pipe(v.string(), v.trim()))
const listOf = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), [])

export const Draft = v.object({
  name: SkillName,
  description: Description,
  steps: v.pipe(v.array(v.object({ text: Sentence, command: Command })), v.nonEmpty()),
  traps: listOf(Sentence),
  check: v.object({ text: Sentence, command: Command }),
  notes: listOf(Sentence),
  replaces: listOf(v.string()),
})
export type Draft = v.InferOutput<typeof Draft>

/** What a draft may rest on. */
export interface Grounds {
  /** Simple commands that were seen to succeed, in this work or in that of an earlier version. */
  readonly commands: readonly string[]
  /** The text of the successful calls and of the earlier versions, in which inline code must be found. */
  readonly text: string
}

export function groundsOf(calls: readonly ToolCall[], skillTexts: readonly string[]): Grounds {
  const seen = calls.filter(succeeded).flatMap((call) => [...Object.values(call.arguments), call.result])
  return {
    commands: [...commandsThatWorked(calls), ...skillTexts.flatMap(commandsInMarkdown)],
    text: [...seen, ...skillTexts].join('\n'),
  }
}

/** A step may say with `cd` what the call said with its working directory. */
const PLAIN_CD = /^cd [^$`&]+$/

/** Inline code of several words that begins like a program's name or an assignment. */
const INLINE_COMMAND = /^[\w./=-]+ \S/

function inlineCommandsIn(prose: string): string[] {
  const spans = prose.split('`').filter((_, index) => index % 2 === 1)
  return spans.filter((span) => INLINE_COMMAND.test(span))
}

/** The commands in a draft's steps and check that were not seen to succeed. Traps may name ones that failed. */
export function unprovenCommands({ steps, check }: Draft, grounds: Grounds): string[] {
  const worked = (template: string) =>
    PLAIN_CD.test(template) || grounds.commands.some((command) => fitsTemplate(command, template))
  const isProven = (line: string) => splitCommandLine(line).every(({ text }) => worked(text))
  // Inline code may also be a message or a line of a file, so it passes if its fixed words were seen anywhere.
  const wasSeen = (span: string) => span.split(/<[^>]*>/).every((part) => grounds.text.includes(part.trim()))
  return [...steps, check].flatMap(({ text, command }) => [
    ...(command && !isProven(command) ? [command] : []),
    ...inlineCommandsIn(text).filter((span) => !isProven(span) && !wasSeen(span)),
  ])
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ')

function withCommand({ text, command }: Draft['check']): string {
  if (!command) return oneLine(text)
  // The block is not indented under its step, because that would break a here-document.
  const fence = command.includes('```') ? '````' : '```'
  return `${oneLine(text)}\n\n${fence}sh\n${command}\n${fence}`
}

export function renderInstructions({ description, steps, traps, check, notes }: Draft): string {
  const bullets = (items: readonly string[]) => items.map((item) => `- ${oneLine(item)}`).join('\n')
  const sections = {
    'When to use it': oneLine(description),
    Steps: steps.map((step, index) => `${index + 1}. ${withCommand(step)}`).join('\n\n'),
    Traps: bullets(traps),
    Check: withCommand(check),
    Notes: bullets(notes),
  }
  return Object.entries(sections)
    .flatMap(([heading, body]) => (body ? `## ${heading}\n\n${body}` : []))
    .join('\n\n')
}
