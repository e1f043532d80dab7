import { promptOf, type Request } from '@persona-core/testkit'
import type { Fact, Life } from './life.ts'

function factsIn(prompt: string, { facts, dailyFact }: Life): Fact[] {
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

/** A background model that answers each layer's question as a good one would, for this life. */
export function learner(life: Life) {
  return (request: Request): string => {
    const prompt = promptOf(request)
    const known = life.facts.filter(({ kind, text }) => kind === 'user' && prompt.includes(text))
    const answers = {
      layers: life.past,
      memories: factsIn(prompt, life),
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
