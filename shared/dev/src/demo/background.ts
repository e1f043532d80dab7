/** Answers to the layers' own questions, by a key of the JSON that each asks for. */
const ANSWERS: Record<string, (prompt: string) => unknown> = {
  layers: () =>
    [1, 2, 3, 4].map((depth) => ({
      text: `Layer ${depth} of my past would go here; the scripted demo model cannot write one.`,
      keywords: ['past', '過去', '过去'],
    })),
}

export function answerInBackground(system: string, prompt: string): string {
  const asked = Object.entries(ANSWERS).filter(([key]) => system.includes(`{"${key}":`))
  return JSON.stringify(Object.fromEntries(asked.map(([key, answer]) => [key, answer(prompt)])))
}
