// Gives requests and messages one shape on every dsh version.
import type { ContentBlock, GenerateOptions, Message as HostMessage } from '@deepseek-ai/dsh-llm'
import type { Message, Request } from './protocol.ts'

export function textOf(blocks: readonly ContentBlock[]): string {
  return blocks
    .map((block) => {
      if (block.type === 'tool-result') return textOf(block.content)
      return block.type === 'text' ? block.text : ''
    })
    .join('')
}

/** In dsh 0.2, a message made for one request alone has no source. */
type Sent = Pick<HostMessage, 'role' | 'content'> & Partial<HostMessage>

export function neutralMessage({ role, source, content }: Sent): Message {
  return {
    role: source?.kind === 'tool' ? 'tool' : role,
    source: source?.kind === 'plugin' ? `plugin:${source.plugin}` : (source?.kind ?? 'none'),
    text: textOf(content),
    content,
  }
}

/** dsh 0.1 sends the system prompt beside the messages, and 0.2 among them. */
export function neutralRequest(options: GenerateOptions): Request {
  const at = performance.now()
  const { provider, model, purpose, sessionId, maxTokens, reasoningEffort } = options
  const messages = options.messages.map(neutralMessage)
  const system = [options.system, ...messages.filter(({ role }) => role === 'system').map(({ text }) => text)]
  const byHost = purpose === 'compaction' || purpose === 'session-title'
  return {
    kind: byHost ? purpose : sessionId && !purpose ? 'conversation' : 'background',
    system: system.filter(Boolean).join('\n\n'),
    messages: messages.filter(({ role }) => role !== 'system'),
    tools: options.tools ?? [],
    route: { provider, model },
    sessionId,
    purpose,
    maxTokens,
    reasoningEffort,
    at,
  }
}
