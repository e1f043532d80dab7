import { decode, encode } from '@persona-core/store'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { forgettingOf } from '../store/forgotten.ts'
import { MemoryStore } from '../store/memory-store.ts'
import { createMerger } from './merger.ts'
import { MEMORIES_FILE } from './side.ts'

const JOURNAL = 'memory/journal.json'
const NOW = Date.UTC(2027, 5, 1)
const dated = (minutes) => new Date(Date.UTC(2027, 0, 1) + minutes * 60_000).toISOString()
const merger = createMerger(() => '2027-06-01')

const filesOf = (entries) =>
  new Map([[MEMORIES_FILE, Buffer.from(entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''))]])

async function merge(ours, theirs) {
  const side = (files) => ({
    at: NOW,
    files,
    document: (path, format) =>
      files.has(path) ? decode(format, files.get(path).toString()) : format.initial,
  })
  const merged = await merger.merge({
    ours: side(ours),
    theirs: side(theirs),
    workspaceHere: (path) => path,
    forgotten: { texts: [], turns: [] },
    encode: (format, value) => Buffer.from(encode(format, value)),
  })
  return { ...merged, written: merged.files, files: new Map([...ours, ...merged.files]) }
}

const storeOf = (files) => new MemoryStore().read(files.get(MEMORIES_FILE), '')
const textsInUse = async ({ files }) => (await storeOf(files)).current().map(({ text }) => text)

async function memoriesOf(files) {
  const store = await storeOf(files)
  expect(store.faults).toEqual([])
  return store.all
    .map((memory) => ({
      ...memory,
      pinned: Boolean(memory.pinned),
      supersedes: memory.supersedes?.toSorted(),
      isCurrent: store.isCurrent(memory),
    }))
    .sort((a, b) => a.id.localeCompare(b.id))
}

const TEXTS = [
  'The cat is Miso.',
  'Deploy with helm.',
  'Never force-push.',
  'Call the dentist.',
  '猫が好き。',
]
const step = fc.record({
  does: fc.constantFrom('add', 'add', 'edit', 'pin', 'close', 'withhold', 'forget', 'reword by hand'),
  pick: fc.nat(20),
  text: fc.constantFrom(...TEXTS),
  kind: fc.constantFrom('user', 'rule', 'plan'),
  minute: fc.nat(1000),
})
const steps = fc.array(step, { maxLength: 10 })

/** What a user does on one machine, written as the layer writes it. */
function play(start, machine, played) {
  let entries = start
  for (const [index, { does, pick, text, kind, minute }] of played.entries()) {
    const store = new MemoryStore()
    for (const entry of entries) store.add({ source: {}, ...entry })
    const target = store.current()[pick % store.current().length]
    const at = dated(minute)
    const fresh = { id: `${machine}${index}`, kind, text, createdAt: at }
    const changes = {
      pin: { pinned: !target?.pinned },
      close: { closedAt: at },
      withhold: { withheldAt: at },
    }
    if (does === 'add' || !target) entries = [...entries, fresh]
    else if (does === 'edit') entries = [...entries, { ...fresh, supersedes: [target.id] }]
    else if (does === 'reword by hand')
      entries = entries.map((entry) => (entry.id === target.id ? { ...entry, text } : entry))
    else if (does !== 'forget') entries = [...entries, { update: target.id, ...changes[does] }]
    else {
      const ids = [target, ...store.historyOf(target)].map(({ id }) => id)
      const kept = entries.filter((entry) => !ids.includes(entry.id ?? entry.update))
      entries = [...kept, forgettingOf(target.text, [], Date.parse(at)), { forgottenAt: at, turns: [], ids }]
    }
  }
  return entries
}

/** Two machines with a common past. */
const machines = fc.tuple(steps, steps, steps).map(([before, onA, onB]) => {
  const common = play([], 'c', before)
  return [filesOf(play(common, 'a', onA)), filesOf(play(common, 'b', onB))]
})
const holds = (check) => fc.assert(fc.asyncProperty(machines, check), { seed: 1, numRuns: 300 })

it('changes nothing when the same backup is merged twice', () =>
  holds(async ([a, b]) => {
    const again = await merge((await merge(a, b)).files, b)
    expect([...again.written.keys(), ...again.changes]).toEqual([])
  }))

it('gives the same memories in both directions, and has nothing left to exchange', () =>
  holds(async ([a, b]) => {
    const [onA, onB] = [(await merge(a, b)).files, (await merge(b, a)).files]
    expect(await memoriesOf(onA)).toEqual(await memoriesOf(onB))
    expect((await merge(onA, onB)).changes).toEqual([])
    expect(await memoriesOf((await merge(b, onA)).files)).toEqual(await memoriesOf(onA))
  }))

it('keeps nothing that either side forgot, and loses nothing while neither has', () =>
  holds(async ([a, b]) => {
    const [merged, ...sides] = await Promise.all([(await merge(a, b)).files, a, b].map(storeOf))
    const forgotten = sides.flatMap(({ forgettings }) => forgettings.flatMap(({ ids = [] }) => ids))
    expect(forgotten.filter((id) => merged.get(id))).toEqual([])
    const texts = (stores) => new Set(stores.flatMap(({ all }) => all.map(({ text }) => text)))
    if (forgotten.length === 0) expect(texts([merged])).toEqual(texts(sides))
  }))

const cat = { id: 'cat', text: 'The cat is called Miso.', createdAt: dated(0) }
const edit = (id, text, minute) => ({ id, text, createdAt: dated(minute), supersedes: ['cat'] })

it('uses the later of two edits, and keeps the other as its history', async () => {
  const merged = await merge(
    filesOf([cat, edit('a', 'It is Tama.', 2)]),
    filesOf([cat, edit('b', 'It is Kuro.', 1)]),
  )
  expect(await textsInUse(merged)).toEqual(['It is Tama.'])
  expect((await storeOf(merged.files)).all).toHaveLength(3)
})

it('erases an edit of what the other side forgot, also in a wipe', async () => {
  const wiped = filesOf([{ forgottenAt: dated(1), turns: [], ids: ['cat'], wiped: true }])
  const merged = await merge(filesOf([cat, edit('a', 'Miso is three.', 2)]), wiped)
  expect(merged.files.get(MEMORIES_FILE).toString()).not.toContain('Miso')
  expect(merged.forgotten.ours.texts).toEqual([cat.text, 'Miso is three.'])
})

it('follows a forgetting of version 0.1.0, which names no id, and spares what was told afresh', async () => {
  const old = filesOf([forgettingOf(cat.text, [], Date.parse(dated(5)))])
  expect((await storeOf((await merge(filesOf([cat]), old)).files)).all).toEqual([])
  expect(await textsInUse(await merge(filesOf([{ ...cat, createdAt: dated(9) }]), old))).toEqual([cat.text])
})

it('withholds, and does not erase, a memory that only resembles a forgotten one', async () => {
  const trace = forgettingOf('Staging listens on port 80.', [], Date.parse(dated(5)))
  const theirs = filesOf([trace, { forgottenAt: dated(5), turns: [], ids: ['other'] }])
  const merged = await merge(filesOf([{ ...cat, text: 'Staging listens on port 443.' }]), theirs)
  expect((await storeOf(merged.files)).all).toMatchObject([{ withheldAt: dated(5) }])
})

it('carries a closing and an unpinning, and keeps a line that cannot be read', async () => {
  const pinned = { ...cat, kind: 'plan', pinned: true }
  const ours = new Map([[MEMORIES_FILE, Buffer.from(`\uFEFF${JSON.stringify(pinned)}\r\n{"text": broken`)]])
  const merged = await merge(ours, filesOf([pinned, { update: 'cat', pinned: false, closedAt: dated(1) }]))
  expect((await storeOf(merged.files)).all).toMatchObject([{ pinned: false, closedAt: dated(1) }])
  expect(merged.files.get(MEMORIES_FILE).toString()).toContain('{"text": broken\n')
})

it('joins a week that one side has folded with the days of it that the other has, once', async () => {
  const journal = (...entries) => new Map([[JOURNAL, Buffer.from(JSON.stringify({ version: 1, entries }))]])
  const entry = (id, span, done) => ({
    id,
    workspace: '/shop',
    span,
    from: '2027-03-02',
    to: '2027-03-02',
    at: 1,
    done,
  })
  const theirs = journal(entry('s1', 'stretch', ['Shared.']), entry('s2', 'stretch', ['Theirs.']))
  const { files } = await merge(journal(entry('w', 'week', ['Ours.', 'Shared.'])), theirs)
  expect(JSON.parse(files.get(JOURNAL)).entries).toMatchObject([{ done: ['Ours.', 'Shared.', 'Theirs.'] }])
  expect((await merge(files, theirs)).written.size).toBe(0)
})
