import { writeFileSync } from 'node:fs'
import { prepare, start, waitFor } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { cue, readProbe, setProbe, withProbe } from './probe.ts'

const layer = (name, body) => `
  export const inject = ['personaState']
  export function apply(ctx) {
    const hook = ${body}
    ctx.personaState.join({ name: '${name}', perceive: hook, appraise: hook, compose: hook, settle: hook })
  }`

it('loses no turn, and no other layer’s cue, to a layer that throws, hangs, meddles or answers nonsense', async () => {
  const plugins = {
    throws: layer('throws', `() => { throw new Error('boom') }`),
    hangs: layer('hangs', '() => new Promise(() => {})'),
    late: layer('late', `() => new Promise((_, reject) => setTimeout(reject, 400, new Error('late')))`),
    meddles: layer('meddles', `(input) => { input.persona.name = 'Other' }`),
    nonsense: layer('nonsense', '() => 42'),
    ...withProbe.plugins,
  }
  await using dsh = await start({ ...withProbe, plugins })
  const session = await dsh.session()
  const turn = await session.say('Fix it.')
  expect(turn).toMatchObject({ outcome: 'completed', cues: expect.stringContaining('[mode]') })
  expect((await session.say('Fix more.')).request.system).toContain('PROBE main Rin')
  const doctor = await session.command('/persona doctor')
  expect(doctor).toContain('throws: compose failed: boom (2 times)')
  expect(doctor).toContain('hangs: perceive failed: no answer within 250 ms')
  expect(doctor).toMatch(
    /meddles: appraise failed.*nonsense: compose failed|nonsense: compose failed.*meddles/s,
  )
  expect(dsh.output.match(/throws: compose failed/g)).toHaveLength(1)
})

it('keeps a layer’s standing cues through a failure of its own', async () => {
  await using dsh = await start(withProbe)
  await setProbe(dsh, { cues: [cue('a', { standing: true })] })
  const session = await dsh.session()
  await session.say('Fix a.')
  await setProbe(dsh, { cues: null })
  expect((await session.say('Fix b.')).cues).toBe('')
  expect((await session.status()).warnings).toEqual([expect.stringContaining('probe: compose failed')])
})

it('loses no turn to a data folder that cannot be written', async () => {
  // A file in the folder's place stops root too, which permissions would not.
  await using dsh = await prepare({ layers: [], plugins: withProbe.plugins })
  writeFileSync(dsh.dataDir, '')
  await dsh.restart()
  const session = await dsh.session()
  for (const text of ['Fix a.', 'Fix b.']) {
    expect(await session.say(text)).toMatchObject({
      outcome: 'completed',
      request: { system: expect.stringContaining('PROBE') },
    })
  }
  expect(await session.command('/persona doctor')).toContain('The data folder cannot be written')
  await waitFor(() => dsh.output.includes('[persona-core]'))
})

it('learns nothing, and overwrites nothing, while the switches cannot be read', async () => {
  const newer = '{ "version": 99 }'
  await using dsh = await start({ ...withProbe, files: { 'switches.json': newer } })
  const session = await dsh.session()
  expect((await session.say('Fix it.')).outcome).toBe('completed')
  expect((await session.tryCommand('/persona off')).text).toContain('newer version')
  expect((await readProbe(dsh)).settled).toEqual([])
  expect(await dsh.read('switches.json')).toBe(newer)
})
