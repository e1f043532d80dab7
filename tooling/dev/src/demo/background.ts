// What the demo model answers in the background. It understands nothing, so it notes only the user's own words.
import { type Answers, answerBackgroundCall, keywordsForEach, typedIn } from './background-call.ts'

const ABOUT_ONESELF = /\b(?:I|my)\b|[私僕俺我]/i
const QUESTION = /[?？]\s*$/

/** To any other question, such as the writing of a persona, it answers `{}`, and the layer does without. */
const ANSWERS: Answers = {
  memory: (call) => ({
    memories: typedIn(call)
      .filter(({ typed }) => ABOUT_ONESELF.test(typed) && !QUESTION.test(typed))
      .map(({ turn, typed }) => ({ text: typed, quote: typed, kind: 'user', turn })),
  }),
  keywords: (call) => keywordsForEach(call, ['demo']),
  duplicates: () => ({ duplicates: [] }),
  portrait: () => ({ portrait: 'Someone who is trying out the scripted demo.' }),
  layers: () => ({
    layers: [1, 2, 3, 4].map((depth) => ({
      text: `Layer ${depth} of my past would go here; the scripted demo model cannot write one.`,
      keywords: ['past', '過去', '过去'],
    })),
  }),
  phrases: () => ({ phrases: [] }),
  text: () => ({ text: '' }),
  reason: () => ({ reason: 'The scripted demo model cannot write a skill.', skill: null }),
}

export const answerInBackground = (system: string, prompt: string): string =>
  answerBackgroundCall(system, prompt, ANSWERS).text
