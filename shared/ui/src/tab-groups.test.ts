import { expect, it } from 'vitest'
import { groupTabs } from './tab-groups.ts'

it("shows another package's tab in a last group, and no group whose layers are all absent", () => {
  const [notes, setup] = ['notes', 'setup'].map((id) => ({ id, label: id }))
  const members = { shape: ['setup', 'tone'], knowledge: ['memory'] }
  expect(groupTabs([notes, setup], members, { shape: 'Shape', knowledge: 'Know', other: 'More' })).toEqual([
    { label: 'Shape', tabs: [setup] },
    { label: 'More', tabs: [notes] },
  ])
})
