// Plays one turn with each of several subsets of the layers, each time from the same files and the same moment.
import assert from 'node:assert/strict'
import { type Dsh, filesUnder } from '@persona-core/testkit/harness'
import { LAYERS, replaceDataFiles } from './bundle.ts'
import { seededRandom } from './random.ts'
import { switchRows, whileUnloaded } from './rows.ts'

type Subset = readonly string[]

export const EVERY_SUBSET: readonly Subset[] = Array.from({ length: 2 ** LAYERS.length }, (_, bits) =>
  LAYERS.filter((_, place) => bits & (1 << place)),
)

/** No layer, every layer, each one alone, and all but each one. */
export const EDGE_SUBSETS = EVERY_SUBSET.filter(({ length }) => length <= 1 || length >= LAYERS.length - 1)

/** These have nothing to say in the turn: recognition is silent with her usual user. */
const SILENT_LAYERS = ['recognition']

/**
 * Throws unless each subset completes the turn without a warning, sends the same bytes in a shuffled load order
 * and in its reverse, and sends other bytes than a subset with other layers does.
 */
export async function checkSubsets(dsh: Dsh, subsets: readonly Subset[]): Promise<void> {
  const files = await whileUnloaded(dsh, () => filesUnder(dsh.dataDir))
  const { now } = dsh
  const random = seededRandom('load order')

  async function playFromTheStart(order: Subset) {
    await switchRows(dsh, LAYERS, false)
    await whileUnloaded(dsh, async () => {
      await replaceDataFiles(dsh, files)
      await dsh.setClock(now)
    })
    await switchRows(dsh, order, true)
    return playTurn(dsh, order)
  }

  const differentTurns = new Set<string>()
  for (const subset of subsets) {
    const order = random.shuffle(subset)
    const turn = await playFromTheStart(order)
    if (order.length > 1) assert.deepEqual(await playFromTheStart(order.toReversed()), turn)
    differentTurns.add(JSON.stringify(turn))
  }
  const speaking = subsets.map((subset) => subset.filter((layer) => !SILENT_LAYERS.includes(layer)).join())
  assert.equal(differentTurns.size, new Set(speaking).size)
}

async function playTurn(dsh: Dsh, loaded: Subset) {
  const session = await dsh.session()
  const { outcome, request, reply } = await session.say(
    'sorry, i was rude. gonna have a coffee with my cat miso, tell me about your past',
    { reply: 'Great question! Ask me later. 😀' },
  )
  const { layers, warnings } = await session.status()
  await session.close()
  dsh.model.requests.length = 0

  assert.deepEqual(
    { outcome, warnings, layers: layers.toSorted() },
    { outcome: 'completed', warnings: [], layers: [...loaded, 'settings'].sort() },
  )
  const { system, tools, messages } = request
  return { system, tools: JSON.stringify(tools), messages: messages.map(({ text }) => text), reply }
}
