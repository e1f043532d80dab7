import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Dsh, type Session, start } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { pngWith } from './pictures.ts'

let dsh: Dsh
let session: Session
beforeAll(async () => {
  dsh = await start({ profile: 'web', layers: ['emotion', 'memory'], persona: 'name: Rin\nlanguage: en\n' })
  session = await dsh.session()
})
afterAll(() => dsh.stop())

const ask = async (name, input) => (await dsh.action(name, input)).result
const mark = (id = session.id) => ask('mark', { session: id, folder: dsh.cwd })

it('hides parts and sets the light by command, and tells the model nothing of it', async () => {
  await session.command('/persona chat hide mood, panel')
  await session.command('/persona chat show panel')
  await session.command('/persona chat light thick ＃Ｆ0a off slow')
  expect(await ask('appearance')).toMatchObject({
    hidden: ['mood', 'light'],
    light: { colour: '#ff00aa', speed: 'slow', width: 'thick' },
  })
  expect(JSON.stringify((await session.say('Hello')).request)).not.toContain('ff00aa')
})

it.for([
  ['light #12345', 'hex value'],
  ['light constructor', 'hex value'],
  ['hide everything', 'mark, picture'],
  ['light', 'slow, medium'],
])('refuses "chat %s" and changes nothing', async ([rest, advice]) => {
  const before = await ask('appearance')
  expect(await session.tryCommand(`/persona chat ${rest}`)).toEqual({
    ok: false,
    text: expect.stringContaining(advice),
  })
  expect(await ask('appearance')).toEqual(before)
})

it("keeps a card's picture without its text, and keeps it when the next file is bad", async () => {
  const card = pngWith({ tEXt: 'chara\0secret', iTXt: 'ccv3\0secret', eXIf: 'secret' })
  await writeFile(join(dsh.cwd, 'card.png'), Buffer.concat([card, Buffer.from('secret')]))
  await session.command('/persona picture card.png')

  for (const [bytes, fault] of [
    [Buffer.from('GIF89a'), 'not a PNG'],
    [card.subarray(0, -20), 'damaged'],
    [pngWith({ IDAT: Buffer.alloc(2 ** 23) }), '8 MB'],
  ]) {
    await writeFile(join(dsh.cwd, 'bad.png'), bytes)
    expect((await session.tryCommand('/persona picture bad.png')).text).toContain(fault)
  }
  expect(await readFile(join(dsh.dataDir, 'picture.png'))).toEqual(pngWith())

  await session.command('/persona picture default')
  expect((await ask('appearance')).pictureRevision).toBeNull()
})

it('gives the mark nothing personal in discreet mode, not even an earlier answer', async () => {
  await session.command('/persona status')
  expect(await mark()).toMatchObject({ name: 'Rin', mood: { word: 'calm' }, answer: { isError: false } })

  await dsh.action('discreet', { on: true })
  expect(JSON.stringify(await mark())).not.toMatch(/Rin|calm/)
  expect((await dsh.action('picture')).error).toBeDefined()
  await dsh.action('discreet', { on: false })
})

it('reads and sets the switches of a session that dsh has not loaded', async () => {
  await dsh.action('off', { scope: 'session', session: 'old' })
  await dsh.action('confidential', { on: true, workspace: dsh.cwd })
  expect(await mark('old')).toMatchObject({ off: 'session', confidential: true, isLoaded: false })
  expect(await mark()).toMatchObject({ off: null, isLoaded: true })
  await dsh.action('confidential', { on: false, workspace: dsh.cwd })
})

it('says whether learning is pending, failing or paused', async () => {
  const learning = async () => (await mark()).learning
  dsh.model.background = { fail: 500 }
  await session.say('My cat is called Miso, and she sleeps on my keyboard.')
  await expect.poll(learning).toBe('pending')
  await session.command('/persona learning off')
  expect(await learning()).toBe('paused')
  await session.command('/persona learning on')
  await expect.poll(learning).toBe('failing')
})
