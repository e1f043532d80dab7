import { expect, it } from 'vitest'
import { call, openPersonaFile } from '../../test/persona-file.ts'
import { draftActions } from './drafts.ts'

const MINE = '# Mine.\nname: Rin # short\nhumor: dry\n'

async function open(text) {
  const { file, save } = await openPersonaFile(text)
  return { file, save, act: (name, input) => call(draftActions(file), name, input) }
}

it('saves a form into the file, keeping comments and dropping blank fields', async () => {
  const { act, file } = await open(MINE)
  const { revision, untouched } = act('persona.read')
  const persona = { name: 'Mio', humor: '', user: { name: '' }, values: [''] }
  const saved = await act('persona.save', { persona, revision })
  expect([untouched, saved.outcome]).toEqual([false, 'saved'])
  expect(saved.file.text).toBe('# Mine.\nname: Mio # short\nvalues: []\n')
  expect((await file.history())[0].source).toBe('page')
})

it('puts each error at its field, and writes nothing', async () => {
  const { act, file } = await open(MINE)
  const { revision } = act('persona.read')
  const persona = { name: '', examples: [{ user: 'Hi', reply: '' }] }
  const { errors } = await act('persona.save', { persona, revision })
  expect(errors.map(({ key }) => key)).toEqual(['name', 'examples.0.reply'])
  expect(act('persona.check', { text: 'name: A\nreply: { lists: 3 }' }).errors).toMatchObject([
    { line: 2, key: 'reply.lists' },
  ])
  expect(file.read().text).toBe(MINE)
})

it('reports an edit made meanwhile, and overwrites it only when told its revision', async () => {
  const { act, save } = await open(MINE)
  const { revision } = act('persona.read')
  save('name: Hand\n')
  const refused = await act('persona.save', { text: 'name: Page\n', revision })
  expect(refused).toMatchObject({ outcome: 'conflict', file: { text: 'name: Hand\n' } })
  const saved = await act('persona.save', { text: 'name: Page\n', revision: refused.file.revision })
  expect(saved.file.inUse.name).toBe('Page')
})

it('knows the first-run default, and leaves its text alone when the form is unchanged', async () => {
  const { act } = await open()
  const { untouched, persona, text } = act('persona.read')
  expect(untouched).toBe(true)
  expect(act('persona.check', { persona }).text).toBe(text)
})
