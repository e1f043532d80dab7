import {
  type Answers,
  answerBackgroundCall,
  type BackgroundCall,
  keywordsForEach,
  typedIn,
} from '@persona-core/dev/background-call'
import type { Request } from '@persona-core/testkit/harness'
import type { Fact, ScriptedUser } from './scripted-user.ts'

/** The one procedure that this model ever finds worth keeping. */
export const RELEASE_SKILL = {
  name: 'release',
  description: 'Use when asked to release.',
  steps: [{ text: 'Publish.', command: 'CHANNEL=stable sh release.sh' }],
  traps: ['Without a channel it fails.'],
  check: { text: 'It prints "published".' },
} as const

export function answerRequest({ system, messages }: Request, answers: Answers) {
  return answerBackgroundCall(system, messages.map(({ text }) => text).join('\n'), answers)
}

function factsIn(typed: string, { facts, dailyFact }: ScriptedUser): Fact[] {
  const number = new RegExp(dailyFact.said.replace('{number}', '(\\d+)')).exec(typed)?.[1]
  if (number) return [{ ...dailyFact, text: dailyFact.text.replaceAll('{number}', number) }]
  return facts.filter(({ said }) => said === typed)
}

/** For each stretch of work, her last reply stands for what was done. */
const journalOf = ({ stretches, turns }: BackgroundCall) =>
  stretches.map((numbers, index) => ({
    stretch: index + 1,
    done: turns.filter(({ number }) => number === numbers.at(-1)).map(({ reply }) => reply),
  }))

/**
 * A background model that answers as a good one would for this user. It labels no message, so the
 * emotion layer's own first reading of each stands.
 */
export function backgroundModelFor(user: ScriptedUser) {
  const answers: Answers = {
    memory: (call) => ({
      memories: typedIn(call).flatMap(({ turn, typed }) =>
        factsIn(typed, user).map(({ text, kind, keywords }) => ({
          text,
          kind,
          keywords,
          turn,
          quote: typed,
        })),
      ),
      journal: journalOf(call),
    }),
    keywords: (call) => keywordsForEach(call, ['note']),
    layers: () => ({ layers: user.past }),
    duplicates: () => ({ duplicates: [] }),
    portrait: ({ prompt }) => ({
      portrait: user.facts
        .filter(({ kind, text }) => kind === 'user' && prompt.includes(text))
        .slice(0, 3)
        .map(({ text }) => text)
        .join(' '),
    }),
    text: () => ({ text: '' }),
    reason: () => ({ reason: 'The release needs a channel.', skill: RELEASE_SKILL }),
  }
  return (request: Request): string => answerRequest(request, answers).text
}
