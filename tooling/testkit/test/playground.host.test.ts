import { readFileSync } from 'node:fs'
import { demoOverlay, installBundle } from '@persona-core/dev'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { scratchDir, start, waitFor } from '../src/index.ts'

it('shows the layers at work through the demo model of npm start', async () => {
  const home = scratchDir('home')
  await installBundle(home)
  const rows = async (asDefault) => parse(readFileSync(await demoOverlay(home, { asDefault }), 'utf8'))
  const defaultModel = (patch) => patch.find(({ id }) => id === 'agent-default-model')?.config
  expect(defaultModel(await rows(false))).toBeUndefined()

  const patch = await rows(true)
  await using dsh = await start({
    home,
    profile: 'web',
    patch,
    route: defaultModel(patch),
    config: { state: { language: 'ja' }, memory: { distilEveryTurns: 1 } },
  })
  const first = await (await dsh.session()).say('私の猫はミケっていう名前なんだ。')
  expect(first.reply).toContain('台本どおりのデモモデル')
  expect(first.reply).toContain('あたしがお手伝い')
  expect(first.reply).not.toContain('😊')
  expect(first.cues).not.toBe('')
  expect(first.reply).toContain(first.cues)

  await waitFor(() => dsh.read('backstory.json'))
  const session = await dsh.session()
  await waitFor(async () => (await session.command('/persona memories')).includes('ミケ'))
  expect((await session.say('猫の名前、覚えてる？')).reply).toContain('ミケ')
  expect((await session.status()).warnings).toEqual([])
})
