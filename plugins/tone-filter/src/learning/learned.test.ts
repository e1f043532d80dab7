import { withField } from '@persona-core/schema'
import { expect, it } from 'vitest'
import { unlearn } from './learned.ts'
import { ruleId } from './rule-id.ts'

it('removes a rule by its id once, and spares another that was learned in the same turn', async () => {
  const at = '2026-01-01T00:00:00.000Z'
  const [boss, emoji] = [
    { banned: ['boss'], at },
    { emoji: false, at },
  ]
  let persona = { name: 'Rin', learned: [boss, emoji] }
  const file = {
    async edit(_, changes) {
      for (const { path, value } of changes(persona)) persona = withField(persona, path.join('.'), value)
    },
  }
  await unlearn(file, 'page', { id: ruleId(boss) })
  await expect(unlearn(file, 'page', { id: ruleId(boss) })).rejects.toThrow('Nothing was removed')
  expect(persona.learned).toEqual([emoji])
})
