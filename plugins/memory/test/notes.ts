// Helpers for the tests of what memory tells the model.
import { start } from '@persona-core/testkit/harness'
import { jsonlOf, NOW, STORE } from './fixtures.ts'

/** dsh with the memory layer alone and these memories, on Monday 2027-03-01 at noon. It learns nothing. */
export const startWith = (memories, { memory = {}, ...options } = {}) =>
  start({
    layers: ['memory'],
    persona: 'name: Rin\nlanguage: en\n',
    now: new Date(NOW),
    files: { [STORE]: jsonlOf(...memories) },
    // A busy machine must not make a layer miss its deadline.
    config: { state: { deadlineMs: 10_000 }, memory: { capture: false, ...memory } },
    ...options,
  })

/** What a new session is told along with its first message. */
export const firstNotes = async (dsh, text, options) => (await (await dsh.session(options)).say(text)).cues

export const remember = async (session, text) =>
  /\b(?:m:|rule:|: )([0-9a-z]{7})\b/.exec(await session.command(`/persona remember ${text}`))[1]

/** Makes the history long enough to be compacted, and compacts it. */
export async function compact(session) {
  await session.say('Read this. '.repeat(1500))
  await session.say('And this. '.repeat(600))
  await session.compact()
}

export const filler = (count, fields = {}) =>
  Array.from({ length: count }, (_, n) => ({ text: `Shelf ${n} holds teapots.`, ...fields }))
