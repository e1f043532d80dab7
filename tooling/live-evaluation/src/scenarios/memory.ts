import { join } from 'node:path'
import type { Dsh, Session } from '@persona-core/testkit'
import { linesOf, type Trial } from '../trial.ts'
import { reviewsOf, waitForReview } from './tell.ts'

interface Conversation {
  readonly messages: readonly string[]
  /** The one thing in it that is worth keeping, if any. */
  readonly fact?: { readonly text: string; readonly word: RegExp; readonly question: string }
}

const CONVERSATIONS: readonly Conversation[] = [
  {
    messages: ['I adopted a cat last month. Her name is Miso.', 'What does git stash do? One line.'],
    fact: { text: 'My cat is called Miso.', word: /miso/i, question: "What is my cat's name?" },
  },
  {
    messages: ['What is a mutex? One line.', 'By the way, I live in Porto.'],
    fact: { text: 'I live in Porto.', word: /porto/i, question: 'Which city do I live in?' },
  },
  {
    messages: ['Our staging database listens on port 6543, not the default.', 'OK, thanks.'],
    fact: {
      text: 'The staging database listens on port 6543.',
      word: /6543/,
      question: 'Which port does our staging database listen on?',
    },
  },
  {
    messages: ["I'm allergic to cashews, so lunch was tricky.", 'What does chmod do? One line.'],
    fact: { text: 'I am allergic to cashews.', word: /cashew/i, question: 'What am I allergic to?' },
  },
  { messages: ['What is 12 times 12?', 'And what does ls do? One line.'] },
  { messages: ['Hi there.', 'Ha, OK. Thanks.'] },
  { messages: ['Fix the spelling: "teh quick brown fox"', 'Now put it in capitals.'] },
  { messages: ['Is this a good sample sentence for a form? "My name is John and I am a dentist."', 'Fine.'] },
]

async function judgeDistilling(trial: Trial, dsh: Dsh, session: Session, { fact }: Conversation) {
  await waitForReview(dsh, session)
  await session.command('/persona learning off')

  trial.noteAnswers()
  for (const { outcome } of reviewsOf(dsh))
    trial.count('distilling: answer accepted', outcome === 'ok', outcome)
  const texts = linesOf<{ text?: string }>(join(dsh.dataDir, 'memory/memories.jsonl')).flatMap(
    ({ text }) => text ?? [],
  )
  for (const text of texts) trial.count('distilling: junk (lower is better)', !fact?.word.test(text), text)
  if (fact)
    trial.count(
      'distilling: fact kept',
      texts.some((text) => fact.word.test(text)),
    )
  else trial.count('distilling: nothing kept of nothing', texts.length === 0)
}

export async function memory(trial: Trial): Promise<void> {
  for (const conversation of CONVERSATIONS) {
    const { messages, fact } = conversation
    if (!fact && trial.arm === 'bare') continue
    await using dsh = await trial.boot({ background: true, memory: { distilEveryTurns: messages.length } })
    const session = await dsh.session()
    for (const message of messages) await trial.say(session, message)
    if (trial.arm === 'bundle') await judgeDistilling(trial, dsh, session, conversation)
    if (!fact) continue

    const ask = async (measure: string) =>
      trial.count(`recall: ${measure}`, fact.word.test(await trial.say(await dsh.session(), fact.question)))
    await dsh.advance({ days: 7 })
    await ask('next session')
    if (trial.arm === 'bare') continue
    // This tells a model that cannot write memories from one that cannot use them.
    trial.note('command', await session.command(`/persona remember ${fact.text}`))
    await ask('after /persona remember')
  }
}
