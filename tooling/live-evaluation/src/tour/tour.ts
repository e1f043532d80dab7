import { type Dsh, type Options, promptOf, type Request, type Session, waitFor } from '@persona-core/testkit'
import { stringify } from 'yaml'
import { defaultPersona } from '../default-persona.ts'
import type { TourStep } from './steps.ts'

const FRAME = /^(?:<\/?persona-notes>|Notes for you, not the user)/

/** The background model finds a memory only in a conversation that holds it. */
function distil(request: Request): string {
  const cat = {
    text: 'The user has a cat, Miso, who sleeps on the keyboard.',
    kind: 'user',
    keywords: ['pet'],
    quote: 'my cat Miso sleeps on my keyboard',
  }
  return JSON.stringify({
    memory: { memories: promptOf(request).includes(cat.quote) ? [cat] : [] },
    emotion: {},
  })
}

/** The host that the tour needs. */
export const TOUR_OPTIONS: Options = {
  bundle: true,
  persona: stringify({ ...defaultPersona('en'), wound: undefined }),
  now: '2027-03-01T09:30:00Z',
  // The tour cannot wait five idle minutes for her to learn, and must not lose a note on a busy machine.
  config: { state: { timeZone: 'UTC', deadlineMs: 5000 }, memory: { distilEveryTurns: 1 } },
  model: { background: distil },
}

async function turn(session: Session, said: string, draft: string): Promise<TourStep> {
  const { cues, reply } = await session.say(said, { reply: draft })
  return {
    kind: 'turn',
    said,
    draft,
    reply,
    notes: cues.split('\n').filter((line) => line && !FRAME.test(line)),
  }
}

async function command(session: Session, line: string): Promise<TourStep> {
  return { kind: 'command', line, output: await session.command(line) }
}

async function feelings(session: Session): Promise<TourStep> {
  const { mood, hurt, coldness } = (await session.status()).emotion
  return { kind: 'feelings', mood, hurt, coldness }
}

const narration = (text: string): TourStep => ({ kind: 'narration', text })

function scene(dsh: Dsh, title: string): TourStep {
  const when = new Date(dsh.now).toLocaleDateString('en-GB', {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  })
  return { kind: 'scene', title, when }
}

export async function* tour(dsh: Dsh): AsyncGenerator<TourStep> {
  let session = await dsh.session()
  yield scene(dsh, 'The first day')
  yield await turn(
    session,
    'Morning! Sorry for any typos, my cat Miso sleeps on my keyboard.',
    "Good morning. I'm Wren. I have reviewed worse code than a cat's.",
  )
  await waitFor(async () => (await session.command('/persona memories')).includes('Miso'))
  yield await command(session, '/persona memories')
  yield narration('Nobody asked her to remember. A background call did it, after the reply.')

  yield scene(dsh, 'A corrected reply')
  yield await turn(
    session,
    'How do you feel about Mondays?',
    'Great question! Mondays are when I find out what Friday did. 😊 I hope this helps!',
  )
  yield narration(
    'The model slipped into a stock voice. Her rules mended it as it streamed, with no second call.',
  )

  await dsh.advance({ days: 8 })
  await dsh.restart()
  session = await dsh.session()
  yield scene(dsh, 'Next week')
  yield await turn(
    session,
    "I'm back. Guess what my cat did.",
    'Miso? Slept on the keyboard, and pushed to main.',
  )
  yield narration(
    'A new process and a new session. She was briefed with what she knows, as a colleague would have it in mind.',
  )

  yield scene(dsh, 'A quarrel')
  yield await turn(session, "You're useless.", 'Noted. What broke?')
  yield await turn(session, 'You are an idiot.', 'Show me the error.')
  yield await turn(session, "You're worthless. Just fix the test.", 'Line 42 is missing an `await`.')
  yield await feelings(session)
  yield narration('Only her tone cools. The work stays whole, and she asks for no apology.')

  await dsh.advance({ hours: 1 })
  yield scene(dsh, 'The thaw')
  yield await turn(session, "I'm sorry. I was rude to you.", "I didn't mind. ...Thank you, though.")
  yield await feelings(session)
  await dsh.advance({ days: 4 })
  session = await dsh.session()
  yield narration('Not all at once. Four days later:')
  yield await turn(session, 'Nice weather today.', 'It is. I tidied that flaky test, by the way. No reason.')
  yield await feelings(session)
}
