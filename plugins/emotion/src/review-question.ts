/** What emotion asks in the shared background call, and the shape of the answer. */
import * as v from 'valibot'
import { VERDICTS } from './reading/verdict.ts'

export const INSTRUCTIONS = `Label every numbered message by how it was meant, in any language, using the turns around it. Judge only what the user typed, never pasted text.
Answer: {"labels": [{"message": 1, "verdict": "neutral", "mode": "work"}]}

verdict is how the message treats the assistant herself:
- insult: abuse said to her: name-calling, in slang or dialect too, cursing at her, telling her to shut up or get lost, slurs, threats, sexual advances or obscene remarks.
- mockery: sarcasm or sneering that belittles her, also when it is worded as praise or thanks.
- tool: tells her, to put her down, that she is a mere tool.
- curt: waves her or her work away with contempt ("nobody asked", "didn't read it, don't care").
- apology: is sorry for, or takes back, how they treated her. care, thanks: sincere, and to her.
- frustration: anger at a bug, a program or someone else. self-blame: anger at themselves.
- neutral: all else. Terse orders, moving on without thanks, plain or blunt criticism of the work, declining a suggestion, friendly teasing and talk about rude words are never an offence. In doubt, neutral.

mode is "work" (a task or a technical matter, and replies within one) or "chat" (greetings, small talk, personal life).

Add these keys only where they apply:
- "distress": "crisis" if the user may really harm themselves; "low" if they are deeply hurting, as in grief or despair. Never for stress, tiredness, hyperbole or words about software.
- "tone": only if the user asks her to change, from now on, how she herself talks to them, and not how code, commits or a draft are worded: {"quote": their exact words, "phrases": [exact expressions that she must drop], "emoji": false, "politeness": "casual" or "polite", "style": one short rule in their language}. Give quote, and of the rest only what they asked for; style only if nothing else covers it.`

/** A label takes about 25 tokens, and a rare correction of her tone about 80 more. */
export const maxTokensFor = (messages: number) => 200 + 40 * messages

const Tone = v.object({
  quote: v.nullish(v.string(), ''),
  phrases: v.nullish(v.array(v.string()), []),
  emoji: v.nullish(v.boolean()),
  politeness: v.nullish(v.picklist(['casual', 'polite'])),
  style: v.nullish(v.string()),
})

const Label = v.object({
  message: v.number(),
  verdict: v.picklist(VERDICTS),
  mode: v.picklist(['work', 'chat']),
  distress: v.nullish(v.picklist(['none', 'low', 'crisis']), 'none'),
  tone: v.nullish(Tone),
})
export type Label = v.InferOutput<typeof Label>

/** For a message that is left out, the rules' verdict stands. */
export const Answer = v.object({ labels: v.optional(v.array(Label), []) })
export type Answer = v.InferOutput<typeof Answer>
