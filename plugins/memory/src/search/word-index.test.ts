import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { storeOf } from '../../test/fixtures.ts'
import { Postings } from './postings.ts'

const found = (store, query) => store.index.search(query, 5, () => true).map(({ memory }) => memory.text)

it.each([
  ['buying puppies', 'She bought a puppy.'],
  ['any pets?', 'She bought a puppy.'],
  ['kubernets', 'Kubernetes runs the shop.'],
  ['café', 'The Café is shut.'],
  ['納豆', '朝は納豆ごはん'],
  ['猫', '黒猫を飼っている'],
  ['ｶﾚｰ', '金曜はカレーの日'],
  ['かれー', '金曜はカレーの日'],
  ['ＫＵＢＥＲＮＥＴＥＳ', 'Kubernetes runs the shop.'],
  ['火锅', '周末去吃火锅'],
  ['김치', '김치를 좋아한다'],
])('finds %s first', (query, text) => {
  const store = storeOf(
    'She bought a puppy.',
    'Kubernetes runs the shop.',
    'The Café is shut.',
    '朝は納豆ごはん',
    '黒猫を飼っている',
    '金曜はカレーの日',
    '周末去吃火锅',
    '김치를 좋아한다',
  )
  expect(found(store, query)[0]).toBe(text)
})

it('finds a memory by the month in which it was learned', () => {
  const store = storeOf(
    { text: 'Went to Oslo.', createdAt: '2026-06-10' },
    { text: 'Went to Rome.', createdAt: '2026-09-10' },
  )
  expect(found(store, 'Where did I go in June 2026?')[0]).toBe('Went to Oslo.')
})

it('finds a memory by keywords that it gains later', () => {
  const store = storeOf('Likes oolong.')
  expect(found(store, '烏龍茶')).toEqual([])
  store.add({ update: 'm0', keywords: ['烏龍茶'] })
  expect(found(store, '烏龍茶')).toEqual(['Likes oolong.'])
})

it('answers before it is built, without building it', () => {
  const store = storeOf(
    'My ferret is Ziggy.',
    'フェレットのジギー',
    ...Array.from({ length: 5000 }, (_, n) => `My shelf ${n}.`),
  )
  expect(found(store, 'the ferret on my shelf')[0]).toBe('My ferret is Ziggy.')
  expect(found(store, 'フェレットは元気？')[0]).toBe('フェレットのジギー')
  expect(store.index.build(0)).toBe(false)
})

it('keeps for each term exactly the documents that were added', async () => {
  const documents = fc.array(
    fc.array(fc.oneof(fc.nat(5), fc.nat(2 ** 30 - 1)), { maxLength: 80, size: 'max' }),
    { maxLength: 120, size: 'max' },
  )
  await fc.assert(
    fc.property(documents, (all) => {
      const postings = new Postings()
      for (const [document, terms] of all.entries()) for (const term of terms) postings.add(term, document)
      const buffer = new Int32Array(all.length)
      for (const term of [0, 1, 2, 6, ...(all[0] ?? [])]) {
        const holders = all.flatMap((terms, document) => (terms.includes(term) ? [document] : []))
        expect([...buffer.subarray(0, postings.read(term, buffer))].reverse()).toEqual(holders)
      }
    }),
    { seed: 1, numRuns: 30 },
  )
})
