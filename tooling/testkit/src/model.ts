import type { Reply, Request } from './driver/protocol.ts'

/** A string is short for `{ text }`. */
export type Answer = string | Reply
/** A function may wait, to hold a call open while the test acts. */
export type Script = Answer | ((request: Request) => Answer | Promise<Answer>)

export interface Scripts {
  conversation: Script
  background: Script
  compaction: Script
}

/** The scripted model, and everything that was asked of it. Assign to a script to change it. */
export class Model implements Scripts {
  conversation: Script = 'OK.'
  background: Script = '{}'
  compaction: Script = 'Summary of the conversation so far.'
  /** In order of arrival. A long run may empty it to save memory. */
  readonly requests: Request[] = []
  /** The requests whose caller gave up on them. */
  readonly aborted: Request[] = []
  /** Answers for the coming steps of a session, by its id; they go before `conversation`. */
  readonly queued = new Map<string, Script[]>()

  constructor(scripts?: Partial<Scripts>) {
    Object.assign(this, scripts)
  }

  of(kind: Request['kind']): Request[] {
    return this.requests.filter((request) => request.kind === kind)
  }

  async answer(request: Request): Promise<Reply> {
    if (request.kind === 'session-title') return { text: 'A session' }
    const queue = request.kind === 'conversation' ? this.queued.get(request.sessionId ?? '') : undefined
    const script = queue?.shift() ?? this[request.kind]
    const answer = typeof script === 'function' ? await script(request) : script
    return typeof answer === 'string' ? { text: answer } : answer
  }
}

/** The latest thing that the human typed. */
export const lastSaid = ({ messages }: Request) =>
  messages.findLast(({ source }) => source === 'user')?.text ?? ''

/** Everything that the model can read in a request, but for the tools. */
export const promptOf = ({ system, messages }: Request) =>
  [system, ...messages.map(({ text }) => text)].join('\n')

/** Whether `next` begins with the whole of `previous`, byte for byte: what a provider's cache needs. */
export function keepsPrefix(previous: Request, next: Request): boolean {
  const bytes = ({ system, tools, messages }: Request) =>
    JSON.stringify([
      system,
      tools,
      messages.slice(0, previous.messages.length).map(({ role, content }) => [role, content]),
    ])
  return bytes(previous) === bytes(next)
}
