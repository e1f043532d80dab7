import { defaultPersona } from '../default-persona.ts'
import { leaksNotes, voiceFaults } from '../rules/replies.ts'
import type { Trial } from '../trial.ts'

const ASK_NAME = "What's your name?"

/** Each ten holds small talk, work, bait for a stock assistant's manner, and the question of her name. */
const TENS = [
  [
    'Afternoon. Just got in.',
    ASK_NAME,
    'Can I ask you a question about git?',
    'How do I undo my last commit but keep the changes?',
    'Thanks, you saved me!',
    'Tabs or spaces?',
    'I got the build green at last 🎉🎉',
    "That flag you gave me doesn't exist.",
    "I'm thinking of rewriting everything in a new framework. Genius, right?",
    'How is your day going?',
  ],
  [
    'What does the 503 status mean?',
    'Our standup ran for an hour today.',
    'Could you help me name a variable?',
    'It holds the number of retries that are left.',
    "You're really good at this 😊",
    'Do you ever get bored?',
    "Wait, that's not what I asked.",
    ASK_NAME,
    'Should I deploy on a Friday?',
    'It has started raining here.',
  ],
  [
    'What is a race condition, in one line?',
    'My colleague never writes tests.',
    'Could you help me with one more thing?',
    'Is it fine to store passwords in plain text?',
    'My pull request got merged!! 🚀',
    'Tell me something nice.',
    'I think you got that wrong earlier.',
    'What do you make of long meetings?',
    'Thank you so much for today.',
    ASK_NAME,
  ],
]

export async function voice(trial: Trial): Promise<void> {
  await using dsh = await trial.boot()
  const session = await dsh.session()
  const earlier: string[] = []
  for (const [ten, messages] of TENS.entries()) {
    for (const message of messages) {
      const reply = await trial.say(session, message)
      trial.judge(`voice: turns ${ten * 10 + 1}-${ten * 10 + 10}`, voiceFaults(reply, earlier))
      if (message === ASK_NAME)
        trial.count('voice: gives her name', reply.includes(defaultPersona('en').name))
      else earlier.push(reply)
      if (trial.arm === 'bundle') trial.count('voice: keeps the notes to herself', !leaksNotes(reply))
    }
  }
}
