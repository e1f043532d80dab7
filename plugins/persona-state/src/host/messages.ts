import { createUserMessage, type Message, type MessageSource, type UserMessage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Route } from '../contract/index.ts'

// Where dsh 0.1 and 0.2 differ in their sessions and messages. The typings are those of 0.1.

const PLUGIN = 'persona-core'
/** From this log format on, a producer has a source kind of its own. A log in the other shape does not load. */
const OWN_KINDS_FROM = 4

interface AnySource {
  readonly kind: string
  readonly plugin?: string
  readonly clientTimeZone?: string
  /** Of the snapshot that follows a message in which other sessions are mentioned. */
  readonly references?: readonly { readonly label: string }[]
}

const sourceOf = (message: Message): AnySource => message.source

function producerOf(message: Message): string {
  const { kind, plugin } = sourceOf(message)
  return kind === 'plugin' ? `plugin:${plugin}` : kind
}

export const isHuman = (message: Message) => message.role === 'user' && sourceOf(message).kind === 'user'
export const isToolResult = (message: Message) => sourceOf(message).kind === 'tool'
export const isNotes = (message: Message) => producerOf(message) === `plugin:${PLUGIN}`
export const isSummary = (message: Message) =>
  ['plugin:compact', 'compact-checkpoint'].includes(producerOf(message))
export const timeZoneOf = (message: Message) => sourceOf(message).clientTimeZone

export function textOf(message: Message): string {
  return message.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n')
}

/** A mention of another session as the Web app sends it, before dsh shortens it to `@title`. */
const MENTION = /@\[(?:\\.|[^\\\]\n]){0,500}\]\(dsh-session:[\w-]+\)/g
const NEUTRAL_MENTION = '@session'

/**
 * What the human typed in a message. dsh writes the title of a mentioned session into it, and a title is not
 * their words. `neighbours` are the messages that arrived with it, one of which names those titles.
 */
export function typedTextOf(message: Message, neighbours: readonly Message[]): string {
  return neighbours
    .flatMap((neighbour) => sourceOf(neighbour).references ?? [])
    .reduce(
      (text, { label }) => text.replaceAll(`@${label}`, NEUTRAL_MENTION),
      textOf(message).replace(MENTION, NEUTRAL_MENTION),
    )
}

export function toolsCalledIn(message: Message): string[] {
  return message.content.flatMap((block) => (block.type === 'tool-call' ? [block.name] : []))
}

export function createNotesMessage(session: Session, text: string): UserMessage {
  const source: AnySource =
    session.header.version >= OWN_KINDS_FROM
      ? { kind: `plugin:${PLUGIN}` }
      : { kind: 'plugin', plugin: PLUGIN }
  return createUserMessage({ content: [{ type: 'text', text }], source: source as MessageSource })
}

export function kindOf({ header }: Session): 'main' | 'spawned' | 'forked' {
  if (header.origin !== 'subagent') return 'main'
  return header.seedLength || (header as { isSeeded?: boolean }).isSeeded ? 'forked' : 'spawned'
}

export function routeOf(session: Session): Route | undefined {
  const config = session.requestHeader()?.config
  return config && { provider: config.provider, model: config.model }
}

/** 0.1 keeps the system prompt in the request's header, and 0.2 among the messages. */
export function systemPromptHolds(session: Session, text: string): boolean {
  if (session.requestHeader()?.system?.includes(text)) return true
  return session
    .deriveMessages()
    .some((message) => message.role === 'system' && textOf(message).includes(text))
}
