import { setImmediate } from 'node:timers/promises'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { createRightOfWay } from './right-of-way.ts'

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())

async function pass(ms) {
  await setImmediate()
  await vi.advanceTimersByTimeAsync(ms)
  await setImmediate()
}

function setUp() {
  const way = createRightOfWay()
  const done = []
  const queue = way.writeQueue()
  return {
    way,
    done,
    work: (name) => void way.giveWay().then(() => done.push(name)),
    write: (name) => void queue(async () => done.push(name)),
  }
}

it('holds what follows a turn until a queued message has gone to the model', async () => {
  const { way, done, work, write } = setUp()
  way.turnEnded('a')
  write('write')
  work('job')
  await pass(5)
  way.turnStarted('a')
  await pass(200)
  expect(done).toEqual([])

  way.requestSent('a')
  await pass(10)
  expect(done.toSorted()).toEqual(['job', 'write'])
})

it('lets it go when no message follows, when a turn never reaches the model, and on unloading', async () => {
  const { way, done, work, write } = setUp()
  way.turnEnded('a')
  write('no message')
  await pass(50)
  way.turnStarted('a')
  work('stuck turn')
  await pass(2000)
  way.turnEnded('a')
  write('unloading')
  way.releaseAll()
  await pass(0)
  expect(done).toEqual(['no message', 'stuck turn', 'unloading'])
})

it('never holds a write that a turn may be waiting for, and keeps the order of the writes', async () => {
  const { way, done, write } = setUp()
  way.turnEnded('a')
  write('after the turn')
  way.turnStarted('a')
  write('in the next')
  expect(done).toEqual(['after the turn', 'in the next'])
})

it('holds nothing back in the first turn, which may be the only one', async () => {
  const { way, done, work } = setUp()
  way.turnStarted('a')
  work('job')
  await pass(0)
  expect(done).toEqual(['job'])
})

it('does not let busy sessions starve the background', async () => {
  const { way, done, work } = setUp()
  way.turnEnded('a')
  way.turnStarted('a')
  work('job')
  for (const session of ['b', 'c', 'd']) {
    await pass(600)
    way.turnStarted(session)
  }
  expect(done).toEqual(['job'])
})
