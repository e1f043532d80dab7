import { filesUnder, promptOf, start, waitFor } from '@persona-core/testkit/harness'
import { jsonlOf, NOW, STORE } from './fixtures.ts'

/** Words by which each of memory's questions is known. */
const QUESTIONS = {
  distil: 'long-term memory',
  decide: 'about herself on',
  merge: 'same fact',
  portrait: 'write a portrait',
  keywords: 'for each numbered fact',
}
const NOTHING_LEARNED = {
  distil: { memories: [] },
  decide: { text: '' },
  merge: { duplicates: [] },
  portrait: { portrait: 'A person.' },
  keywords: { keywords: {} },
}

const questionOf = ({ system }) => Object.keys(QUESTIONS).find((name) => system.includes(QUESTIONS[name]))

/** The number under which a prompt shows a memory. */
export const numberOf = (prompt, text) => Number(new RegExp(`(\\d+)\\. \\(.*${text}`).exec(prompt)?.[1])

/** The model's steps for a turn in which it runs commands and then replies. */
export const running = (commands, reply = 'Done.') => [
  ...commands.map((command) => ({ tools: [{ name: 'bash', args: { command, description: 'Work' } }] })),
  reply,
]

/** The memory layer on a Monday noon. Unless the config says otherwise, every turn is reviewed at once. */
export async function startLearner({ memories = [], memory = {}, ...options } = {}) {
  const createdAt = new Date(NOW - 3_600_000).toISOString()
  const stored = memories.map((one) => ({ createdAt, ...(typeof one === 'string' ? { text: one } : one) }))
  const dsh = await start({
    layers: ['memory'],
    persona: 'name: Rin\nlanguage: en\nemergent: [favourite food]\n',
    now: new Date(NOW),
    files: { [STORE]: jsonlOf(...stored) },
    // A busy machine must not make a layer miss its deadline.
    config: { state: { deadlineMs: 10_000 }, memory: { distilEveryTurns: 1, ...memory } },
    ...options,
  })

  /** Scripts the background model by question. An answer may be a function of the prompt. */
  function answer(answers) {
    dsh.model.background = async (request) => {
      const script = { ...NOTHING_LEARNED, ...answers }[questionOf(request)]
      return JSON.stringify(typeof script === 'function' ? await script(promptOf(request)) : script)
    }
  }
  answer({})
  const asked = (name) =>
    dsh.model
      .of('background')
      .filter((request) => questionOf(request) === name)
      .map(promptOf)
  const idle = (session) =>
    waitFor(async () => (await session.command('/persona usage')).includes('Jobs: 0 waiting'))
  const lines = async () =>
    (await dsh.read(STORE))
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line))

  return {
    dsh,
    answer,
    asked,
    idle,
    lines,
    proposes: (...memories) => answer({ distil: { memories } }),
    /** The memories that the file gained since the start, less any portrait. */
    learned: async () =>
      (await lines()).filter(({ id, kind, text }) => text && kind !== 'portrait' && !/^m\d+$/.test(id)),
    /** The text of every file in her data folder. */
    everything: () => [...filesUnder(dsh.dataDir).values()].join('\n'),

    /** One turn, reviewed to the end. */
    async tell(session, text, turnOptions) {
      const before = asked('distil').length
      const turn = await session.say(text, turnOptions)
      await waitFor(() => asked('distil').length > before)
      await idle(session)
      return turn
    },

    /** One turn whose review stays open. Call the result with the model's answer. */
    async tellSlowly(session, text, turnOptions) {
      const reading = Promise.withResolvers()
      const before = asked('distil').length
      answer({ distil: () => reading.promise })
      await session.say(text, turnOptions)
      await waitFor(() => asked('distil').length > before)
      await dsh.advance({ minutes: 1 })
      return async (distilled) => {
        reading.resolve(distilled)
        await idle(session)
        answer({})
      }
    },

    [Symbol.asyncDispose]: () => dsh.stop(),
  }
}
