import { filesUnder, start } from '@persona-core/testkit'

/** dsh with the memory layer alone. Unless the config says otherwise, every turn is distilled at once. */
export const boot = ({ memory = {}, ...options } = {}) =>
  start({
    layers: ['memory'],
    persona: 'name: Rin\nlanguage: en\nemergent: [favourite food]\n',
    model: { background: '{"memories":[]}' },
    // A busy machine must not make a layer miss its deadline.
    config: { state: { deadlineMs: 10_000 }, memory: { distilEveryTurns: 1, ...memory } },
    ...options,
  })

export const call = (name, args) => [{ tools: [{ name, args }] }, 'Done.']

/** The result of the turn's tool call, as the model got it. */
export const resultOf = (turn) =>
  JSON.stringify(turn.requests.at(-1).messages.slice(turn.request.messages.length + 1))

export const remember = async (session, text) =>
  /: (\w+) /.exec(await session.command(`/persona remember ${text}`))[1]

/** What a new session is told along with its first message. */
export const cuesFor = async (dsh, text, options) => (await (await dsh.session(options)).say(text)).cues

/** The text of every file in her data folder. */
export const everything = (dsh) => [...filesUnder(dsh.dataDir).values()].join('\n')
