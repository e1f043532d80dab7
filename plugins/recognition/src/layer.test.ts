import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openDocument } from '@persona-core/store'
import { ownProse } from '@persona-core/text'
import type { Layer } from 'dsh-persona-core-state'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { LANGUAGES, writer } from '../test/writers.ts'
import { apply } from './index.ts'

vi.setConfig({ testTimeout: 120_000, hookTimeout: 240_000 })

const root = mkdtempSync(join(tmpdir(), 'recognition-'))
afterAll(() => rmSync(root, { recursive: true }))

const MINUTE = 60_000
const MEMORY = {
  id: 'm',
  text: 'They named the flaky server Gerald.',
  keywords: [],
  personal: true,
  sensitive: false,
}

/** The layer over a data folder, driven as the service drives it. */
function visit({ from = undefined, language = 'en', memories = [], config = {} } = {}) {
  const dataDir = mkdtempSync(join(root, 'data-'))
  if (from) cpSync(from.dataDir, dataDir, { recursive: true })
  let now = from?.now() ?? Date.UTC(2027, 0, 4, 9)
  const state = {
    dataDir,
    now: () => now,
    random: () => 0,
    recall: async () => memories,
    policy: { allows: ({ from }) => from.learnable },
    document: (path, format) => openDocument(join(dataDir, path), format),
  }
  let layer: Layer
  const onJoin = (joined) => {
    layer = joined
  }
  const load = () =>
    apply({ personaState: { ...state, join: onJoin } }, { enabled: true, sensitivity: 'normal', ...config })
  load()
  let cues = []

  /** The state after each message. */
  async function say(texts, { learnable = true, ...more } = {}) {
    const states = []
    for (const text of [texts].flat()) {
      now += MINUTE
      const session = { id: 's' }
      const message = { id: String(now), prose: ownProse(text), language }
      const heard = { session, message, now, timeZone: 'UTC', mode: 'work', distress: 'none', ...more }
      const perception = await layer.perceive(heard)
      cues = layer.compose({ session, perception })
      const messages = [{ message, learnable }]
      await layer.settle({ session, messages, sent: cues.map(({ key }) => key) })
      states.push(perception.familiarity)
    }
    return states
  }

  return {
    ...state,
    say,
    async sayUntil(wanted, next) {
      for (let left = 20; left > 0 && layer.status().state !== wanted; left--) await say(next(1))
      expect(layer.status().state).toBe(wanted)
    },
    cues: () => cues,
    layer: () => layer,
    status: () => layer.status(),
    act: (name, input = {}) =>
      layer.actions.find((action) => action.name === `recognition.${name}`).run(input),
    file: () => readFileSync(join(dataDir, `recognition/headless-${language}.json`), 'utf8'),
    wait: (minutes) => {
      now += minutes * MINUTE
    },
    restart: load,
  }
}

const enrolled = {}
const known = (options = {}) => visit({ from: enrolled[options.language ?? 'en'], ...options })
const only = (states) => [...new Set(states)]
const owner = (language = 'en') => writer(language, 'owner', 7)
const guest = (language = 'en') => writer(language, 'guest')

beforeAll(async () => {
  for (const language of LANGUAGES) {
    enrolled[language] = visit({ language })
    expect(only(await enrolled[language].say(writer(language, 'owner')(130)))).toEqual(['usual'])
  }
})

describe('noticing', () => {
  test.each(LANGUAGES)(
    'in %s a guest is doubted, then a stranger, and the owner wins her back',
    async (language) => {
      const her = known({ language })
      expect(only(await her.say(owner(language)(20)))).toEqual(['usual'])
      const takeover = await her.say(guest(language)(12))
      expect(takeover.slice(0, 2)).toEqual(['usual', 'usual'])
      expect(only(takeover)).toEqual(['usual', 'unsure', 'stranger'])
      expect((await her.say(owner(language)(10))).at(-1)).toBe('usual')
      expect(her.status().counts).toMatchObject({ unsure: 1, stranger: 1, recovered: 1, overrides: 0 })
    },
  )

  test('doubt adds up across processes that each hear one message', async () => {
    const her = known()
    for (const text of guest()(10)) {
      her.restart()
      await her.say(text)
    }
    expect(her.status().state).not.toBe('usual')
  })

  test('nobody is doubted until the profile has enough messages', async () => {
    const her = visit()
    expect(only(await her.say([...owner()(80), ...guest()(15)]))).toEqual(['usual'])
  })

  test('short replies, pastes and quotations do not make the owner a stranger', async () => {
    const short = ['Yes!', 'OK.', 'No!!', 'Go on.', 'Y', 'Next!'].flatMap((text) => [text, text, text])
    const pasted = guest()(12).map((text) => `pls check the parser\n> ${text}\n\`\`\`\n${text}\n\`\`\``)
    expect(only(await known().say([...short, ...pasted]))).toEqual(['usual'])
  })

  test('a new register, language or device starts with the benefit of the doubt', async () => {
    expect(only(await known().say(guest()(25), { mode: 'chat' }))).toEqual(['usual'])
    expect(only(await visit({ from: enrolled.en, language: 'ja' }).say(guest('ja')(12)))).toEqual(['usual'])
    const her = known()
    her.act('device', { device: 'phone' })
    expect(only(await her.say(guest()(12)))).toEqual(['usual'])
    expect(her.act('state').profiles.map(({ device }) => device)).toEqual(['headless', 'phone'])
  })

  test('someone in distress is not doubted', async () => {
    expect(only(await known().say(guest()(12), { distress: 'low' }))).toEqual(['usual'])
  })

  test('a higher sensitivity notices sooner', async () => {
    const noticedAt = async (sensitivity) =>
      (await known({ config: { sensitivity } }).say(guest()(12))).indexOf('unsure')
    expect(await noticedAt('high')).toBeLessThan(await noticedAt('low'))
  })

  test('switched off, she is always usual and listens to nothing', async () => {
    const doubting = known()
    await doubting.sayUntil('stranger', guest())
    const her = visit({ from: doubting, config: { enabled: false } })
    expect(her.status().state).toBe('usual')
    expect(her.layer().perceive).toBeUndefined()
  })
})

describe('ways back', () => {
  test('saying so ends it at once, for the rest of the day', async () => {
    const her = known()
    await her.sayUntil('stranger', guest())
    expect(only(await her.say(["it's me, on my phone", ...guest()(12)]))).toEqual(['usual'])
    expect(her.status().counts.overrides).toBe(1)
  })

  test('doubt outlasts a short break and a restart, and is gone by morning', async () => {
    const her = known()
    await her.say(guest()(12))
    her.wait(20)
    her.restart()
    expect(her.status().state).toBe('stranger')
    her.wait(6 * 60)
    expect([her.status().state, ...(await her.say(owner()(1)))]).toEqual(['usual', 'usual'])
  })

  test('a reset forgets the profile, even an unreadable one', async () => {
    const her = known()
    await her.sayUntil('stranger', guest())
    writeFileSync(join(her.dataDir, 'recognition/headless-en.json'), '{')
    expect(await her.act('reset')).toMatchObject({ state: 'usual', profiles: [] })
    expect(only(await her.say(guest()(10)))).toEqual(['usual'])
  })

  test('a reset is not undone by a turn that is still being learned', async () => {
    const her = known()
    const saying = her.say(owner()(1))
    await new Promise(setImmediate)
    await Promise.all([her.act('reset'), saying])
    expect(her.act('state').profiles).toEqual([])
  })

  test('a reply that fits the memory she raised restores confidence', async () => {
    const her = known({
      memories: [{ ...MEMORY, text: 'They discussed chemotherapy options.', sensitive: true }, MEMORY],
    })
    await her.sayUntil('unsure', guest())
    expect(her.cues().at(-1)).toMatchObject({ remark: true, personal: true, quote: MEMORY.text })
    expect(await her.say('That would be Gerald!', { lastReply: 'What did we call that server?' })).toEqual([
      'usual',
    ])
    expect(her.status().counts.remembered).toBe(1)
  })

  test('repeating her hint is no answer, and not remembering counts no more than any other message', async () => {
    const totals = []
    for (const memories of [[MEMORY], []]) {
      const her = known({ memories })
      await her.sayUntil('unsure', guest())
      await her.say('The server? Sorry, I do not remember.', { lastReply: 'What did we call that server?' })
      expect(her.status().state).not.toBe('usual')
      totals.push(readFileSync(join(her.dataDir, 'recognition/state.json'), 'utf8'))
    }
    expect(totals[0]).toBe(totals[1])
  })
})

describe('learning', () => {
  test('nothing of a guest reaches the profile, not even from before she noticed', async () => {
    const her = known()
    await her.say(owner()(5))
    const before = JSON.parse(her.file()).profile
    await her.say(guest()(20))
    const after = JSON.parse(her.file()).profile
    expect(after.waiting.map(({ messages }) => messages)).toEqual([0, 0])
    const ownOnly = known()
    await ownOnly.say(owner()(10))
    expect([before.style, JSON.parse(ownOnly.file()).profile.style]).toContain(after.style)
  })

  test('nothing is learned where the privacy policy refuses it', async () => {
    const her = known()
    const before = her.file()
    await her.say(owner()(2), { learnable: false })
    expect(her.file()).toBe(before)
  })

  test('the files hold no words, and stay small', () => {
    const folder = join(enrolled.en.dataDir, 'recognition')
    for (const file of readdirSync(folder)) {
      expect(readFileSync(join(folder, file), 'utf8')).not.toMatch(/parser|broken|guess|login/)
      expect(statSync(join(folder, file)).size).toBeLessThan(200_000)
    }
  })
})
