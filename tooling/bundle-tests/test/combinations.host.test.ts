import { filesUnder } from '@persona-core/testkit'
import { expect, it } from 'vitest'
import { LAYERS, putFiles, startBundle } from '../src/bundle.ts'
import { furnish } from '../src/furnish.ts'
import { seeded } from '../src/random.ts'
import { switchRows, whileUnloaded } from '../src/rows.ts'

const SUBSETS = Array.from({ length: 2 ** LAYERS.length }, (_, bits) =>
  LAYERS.filter((_, place) => bits & (1 << place)),
)

it('completes a turn with each subset of the layers, with the same bytes in any load order', async () => {
  await using dsh = await startBundle()
  await furnish(dsh)
  const files = await whileUnloaded(dsh, () => filesUnder(dsh.dataDir))
  const now = dsh.now
  const random = seeded('load order')

  async function turnWith(order) {
    await switchRows(dsh, LAYERS, false)
    await whileUnloaded(dsh, async () => {
      await putFiles(dsh, files)
      await dsh.setClock(now)
    })
    await switchRows(dsh, order, true)
    const session = await dsh.session()
    const { outcome, request, reply } = await session.say(
      'sorry, i was rude. gonna have a coffee with my cat miso, tell me about your past',
      { reply: 'Great question! Ask me later. 😀' },
    )
    const { layers, warnings } = await session.status()
    await session.close()
    dsh.model.requests.length = 0

    expect({ outcome, warnings, layers: layers.toSorted() }).toEqual({
      outcome: 'completed',
      warnings: [],
      layers: [...order, 'settings'].sort(),
    })
    const { system, tools, messages } = request
    return { system, tools: JSON.stringify(tools), messages: messages.map(({ text }) => text), reply }
  }

  const different = new Set()
  for (const subset of SUBSETS) {
    const order = random.shuffle(subset)
    const turn = await turnWith(order)
    if (order.length > 1) expect(await turnWith(order.toReversed()), order.join()).toEqual(turn)
    different.add(JSON.stringify(turn))
  }
  // Every layer has a say in this turn but recognition, which is silent with her usual user.
  expect(different.size).toBe(SUBSETS.length / 2)
}, 900_000)
