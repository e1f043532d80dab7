const ABOUT_ONESELF = /\b(?:I|my)\b|[私僕俺我]/i
const QUESTION = /[?？]\s*$/

/** What the user said about themselves, word for word, from memory's transcript. */
function statements(transcript: string): string[] {
  return [...transcript.matchAll(/^User: (".*")$/gm)]
    .map(([, quoted = '']): string => JSON.parse(quoted))
    .filter((text) => ABOUT_ONESELF.test(text) && !QUESTION.test(text))
}

/** Answers to the layers' own questions, by the first key of the JSON that each asks for. */
const ANSWERS: Record<string, (prompt: string) => unknown> = {
  memories: (prompt) => statements(prompt).map((text) => ({ text, kind: 'user' })),
  duplicates: () => [],
  portrait: () => 'Someone who is trying out the scripted demo.',
  layers: () =>
    [1, 2, 3, 4].map((depth) => ({
      text: `Layer ${depth} of my past would go here; the scripted demo model cannot write one.`,
      keywords: ['past', '過去', '过去'],
    })),
  labels: (prompt) => JSON.parse(prompt).map(() => 'neutral'),
  phrases: () => [],
  text: () => '',
}

/** To any other question, such as the writing of a persona, it answers `{}`, and the layer does without. */
export function answerInBackground(system: string, prompt: string): string {
  const key = /\{"(\w+)":/.exec(system)?.[1] ?? ''
  return JSON.stringify({ [key]: ANSWERS[key]?.(prompt) })
}
