import { promptOf, type Request } from '@persona-core/testkit/harness'
import type { Fact, ScriptedUser } from './scripted-user.ts'

function factsIn(prompt: string, { facts, dailyFact }: ScriptedUser): Fact[] {
  const daily = [...prompt.matchAll(new RegExp(dailyFact.said.replace('{number}', '(\\d+)'), 'g'))]
  return [
    // A day such as "next Friday" reaches the model with its date beside it, so only the opening is compared.
    ...facts.filter(({ said }) => prompt.includes(`User: "${said.slice(0, 12)}`)),
    ...daily.map(([, number = '']) => ({
      ...dailyFact,
      text: dailyFact.text.replaceAll('{number}', number),
    })),
  ]
}

/** A background model that answers each layer's question as a good one would, for this user. */
export function backgroundModelFor(user: ScriptedUser) {
  return (request: Request): string => {
    const prompt = promptOf(request)
    const known = user.facts.filter(({ kind, text }) => kind === 'user' && prompt.includes(text))
    const answers = {
      layers: user.past,
      memories: factsIn(prompt, user),
      duplicates: [],
      portrait: known
        .slice(0, 3)
        .map(({ text }) => text)
        .join(' '),
      text: '',
    }
    const asked = Object.entries(answers).find(([key]) => request.system.includes(`{"${key}":`))
    return JSON.stringify(Object.fromEntries(asked ? [asked] : []))
  }
}
