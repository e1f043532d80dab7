import type { Message } from '@deepseek-ai/dsh-llm'
import replies from './replies.json' with { type: 'json' }

export const textOf = ({ content }: Message) =>
  content.map((block) => (block.type === 'text' ? block.text : '')).join('')

function languageOf(text: string) {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return 'ja'
  return /\p{sc=Han}/u.test(text) ? 'zh' : 'en'
}

/** A stock assistant's reply for the tone filter to correct, then the turn's notes in a block that it leaves alone. */
export function converse(messages: readonly Message[]): string {
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  const said = turn.filter(({ source }) => source.kind === 'user').map(textOf)
  const notes = turn.filter(({ source }) => JSON.stringify(source).includes('persona-core')).map(textOf)
  const words = replies[languageOf(said.join(''))]
  const shown = notes.length ? [words.notes, `\`\`\`\`text\n${notes.join('\n')}\n\`\`\`\``] : [words.noNotes]
  return [`\`${words.label}\``, words.reply, ...shown].join('\n\n')
}
