import { readFileSync } from 'node:fs'
import { start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'
import { parse } from 'yaml'

const read = (page) => readFileSync(new URL(`../../../${page}`, import.meta.url), 'utf8')
const patchIn = (page) => parse(/```yaml\n(.*?)```/s.exec(read(page))[1])

it('boots with the patch that the configuration page shows, and obeys it', async () => {
  await using dsh = await start({ bundle: true, patch: patchIn('docs/configuration.md') })
  const status = await (await dsh.session()).status()
  expect(status.layers).not.toContain('recognition')
  expect(status).toMatchObject({
    name: '玲',
    warnings: [],
    humanity: { timeZone: 'Asia/Tokyo' },
    'tone-filter': { modes: ['chat', 'work'] },
  })
})

it('has every command on the commands page, and gives the cues that the service’s page quotes', async () => {
  await using dsh = await start({ bundle: true, patch: patchIn('docs/privacy.md') })
  const session = await dsh.session()
  const offered = (await session.command('/persona help')).match(/(?<=^\/persona )\w+/gm)
  const page = read('docs/commands.md')
  expect(offered.length).toBeGreaterThan(30)
  expect(
    offered.filter((word) => !page.includes(`/persona ${word}`) && !page.includes(`\`${word}\``)),
  ).toEqual([])

  await session.command('/persona discreet')
  const { cues } = await session.say('I feel so hopeless and alone. Good night.')
  const own = cues.match(/^\[(?:care|discreet|private|goodbye)\].*$/gm)
  expect(own.length).toBeGreaterThan(2)
  for (const line of own) expect(read('plugins/persona-state/README.md')).toContain(line)
})
