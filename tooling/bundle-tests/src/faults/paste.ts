import { type Dsh, filesUnder } from '@persona-core/testkit/harness'
import { waitForJobs } from '../bundle.ts'
import { Trial, workerFact } from './trial.ts'

const PASTE_BYTES = 5 * 2 ** 20
/** A first message in a language starts a typing profile, of a fixed size just over 100 KB. */
const MAX_GROWTH_BYTES = 192 * 1024

export const PASTES = {
  log: '2027-01-04T10:00:00Z ERROR you are useless: password=hunter2 at parse (src/parser.ts:12:3)\n',
  'one word': 'a',
  prose: 'so then I told her that the build was fine and she said it was not ',
  Japanese: '昨日は雨だったので、私は家で本を読んでいました。',
  'open fences': '```"「(',
}

/** Room for a paste, which dsh would otherwise compact away. */
export const WIDE_WINDOW = 100_000_000

export async function pastes(dsh: Dsh, kinds: readonly (keyof typeof PASTES)[]): Promise<Trial> {
  const trial = new Trial()
  const size = () => Buffer.concat([...filesUnder(dsh.dataDir).values()]).length
  for (const kind of kinds) {
    const when = `5 MB of ${kind}`
    const before = size()
    const session = await dsh.session()
    const number = 5000 + trial.faults++
    const paste = PASTES[kind].repeat(Math.ceil(PASTE_BYTES / Buffer.byteLength(PASTES[kind])))
    const { request } = await trial.say(session, `what is wrong here?\n${paste}`, when)
    trial.check(
      request.messages.some(({ text }) => text.endsWith(paste)),
      `${when}: it did not reach the model whole`,
    )
    await trial.say(session, workerFact(number), when)
    await trial.checkLearned(dsh, [number], when)
    await waitForJobs(dsh)
    await trial.checkHealth(session, when)
    trial.check(size() - before < MAX_GROWTH_BYTES, `${when}: her files grew by ${size() - before} bytes`)
    await session.close()
    dsh.model.requests.length = 0
  }
  return trial
}
