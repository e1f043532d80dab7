import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openDocument, openLog } from '@persona-core/store'
import { inLanguage } from '@persona-core/text/messages'
import { describe, expect, it, onTestFinished } from 'vitest'
import { createPersonaFile } from './index.ts'

const MINE = '# Mine.\nname: Rin # short\n'

function scratch(text) {
  const dir = mkdtempSync(join(tmpdir(), 'persona-file-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  if (text !== undefined) writeFileSync(join(dir, 'persona.yaml'), text)
  return dir
}

async function open(dataDir, language = 'en') {
  const pending = []
  const failures = []
  const surroundings = {
    dataDir,
    now: () => 1000,
    document: (path, format) => openDocument(join(dataDir, path), format),
    log: (path, format) => openLog(join(dataDir, path), format),
    report: (_, error) => failures.push(error),
    defer: (_, work) => pending.push(work.catch((error) => failures.push(error))),
  }
  const { file, layer } = createPersonaFile(surroundings, { language })
  const settled = () => Promise.all(pending)
  onTestFinished(settled)
  await settled()
  const path = join(dataDir, 'persona.yaml')
  return {
    ...{ file, layer, failures, settled, path },
    text: () => readFileSync(path, 'utf8'),
    save: (text) => writeFileSync(path, text),
    set: (key, value, source = 'command') => file.edit(source, () => [{ path: key.split('.'), value }]),
  }
}

describe('a later run', () => {
  const cacheIn = (dir) => join(dir, 'persona/.parsed.json')

  it('takes the persona as it was parsed before, until the file is edited', async () => {
    const dir = scratch(MINE)
    const { file } = await open(dir)
    const cached = readFileSync(cacheIn(dir), 'utf8')
    expect((await open(dir)).file.read()).toEqual(file.read())

    writeFileSync(cacheIn(dir), cached.replace('Rin', 'From the cache'))
    expect((await open(dir)).file.current().name).toBe('From the cache')
    writeFileSync(join(dir, 'persona.yaml'), 'name: Mio\n')
    expect((await open(dir)).file.current().name).toBe('Mio')
    expect(readFileSync(cacheIn(dir), 'utf8')).not.toContain('From the cache')
  })

  it.each(['', 'null', '{"key":1,"persona":[]}'])(
    'parses the file if the cache holds "%s"',
    async (damaged) => {
      const dir = scratch(MINE)
      await open(dir)
      writeFileSync(cacheIn(dir), damaged)
      const { file, failures } = await open(dir)
      expect([file.current().name, failures]).toEqual(['Rin', []])
    },
  )

  it('repeats the warnings of a file that has some', async () => {
    const dir = scratch(`${MINE}nmae: Mio\n`)
    const { warnings } = (await open(dir)).file.read()
    expect(warnings).toHaveLength(1)
    expect((await open(dir)).file.read().warnings).toEqual(warnings)
  })
})

describe('the first run', () => {
  it.each([
    ['ja-JP', 'ja'],
    ['en', 'en'],
    ['zh_CN', 'zh'],
    ['fr', 'en'],
  ])('for %s writes a clean default in %s, with the JSON Schema beside it', async (configured, language) => {
    const dir = scratch()
    const { file, path } = await open(dir, configured)
    expect(file.read()).toMatchObject({ persona: { language }, errors: [], warnings: [] })
    expect(file.current().wound.outline).toBeTruthy()
    expect(JSON.parse(readFileSync(join(dir, 'persona.schema.json'), 'utf8')).required).toEqual(['name'])
    if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600)
    expect(await file.history()).toEqual([])
  })

  it('uses the default from memory when the folder cannot be made', async () => {
    const { file, failures } = await open(join(scratch(MINE), 'persona.yaml', 'below'))
    expect(file.current().name).toBe('Wren')
    expect(failures).not.toEqual([])
  })

  it('comes again after everything was erased', async () => {
    const dir = scratch(MINE)
    const { file, settled, text } = await open(dir)
    expect(file.current().name).toBe('Rin')
    await settled()
    rmSync(dir, { recursive: true })
    expect(file.current().name).toBe('Wren')
    await settled()
    expect(text()).toBe(file.defaultText())
  })
})

describe('an edit by hand', () => {
  it('applies at once and enters the history once, even with two readers', async () => {
    const dir = scratch(MINE)
    const [one, two] = [await open(dir), await open(dir)]
    expect(one.file.current()).toBe(one.file.current())
    one.save('name: Mio\n')
    expect([one.file.current().name, two.file.current().name]).toEqual(['Mio', 'Mio'])
    expect(await two.file.history()).toMatchObject([
      { source: 'hand', at: 1000, changes: [{ key: 'name', before: 'Rin', after: 'Mio' }] },
    ])
  })

  it.each([
    ['name: Mio\nvoice:\n  emoji: maybe\n', 'line 3, voice.emoji: must be true or false'],
    [Buffer.from('\uFEFFname: Mio\n', 'utf16le'), 'save it as UTF-8'],
    [`name: Mio\n#${'x'.repeat(600_000)}`, 'larger than the limit'],
  ])(
    'that is invalid (%#) leaves the last good persona in use, also after a restart',
    async (broken, cause) => {
      const dir = scratch(MINE)
      const first = await open(dir)
      first.save(broken)
      for (const { file, layer, set, path } of [first, await open(dir)]) {
        expect(file.current().name).toBe('Rin')
        expect(layer.doctor().warnings).toEqual([expect.stringContaining(cause)])
        await expect(set('humor', 'dry')).rejects.toThrow(cause)
        expect(readFileSync(path).equals(Buffer.from(broken))).toBe(true)
      }
    },
  )

  it.each([
    ['by this process', ({ set }) => set('name', 'Mio')],
    ['by another process', async (_, dir) => (await open(dir)).set('name', 'Mio')],
    ['by hand, and read', ({ save, file }) => void [save('name: Mio\n'), file.current()]],
  ])('that is invalid falls back on the very last save, made %s', async (_, saveMio) => {
    const dir = scratch(MINE)
    const opened = await open(dir)
    await saveMio(opened, dir)
    opened.save('name: [')
    expect(opened.file.current().name).toBe('Mio')
    await opened.settled()
    expect((await open(dir)).file.current().name).toBe('Mio')
  })

  it('has its problems worded for each caller', async () => {
    const { file } = await open(scratch('humor: dry\n'))
    const message = () => file.read().errors[0].message
    expect([message(), inLanguage('ja', message), message()]).toEqual([
      'is required',
      '必須です',
      'is required',
    ])
  })

  it('may remove the file for a moment without losing her', async () => {
    const { file, path, layer } = await open(scratch(MINE))
    rmSync(path)
    expect(file.current().name).toBe('Rin')
    expect(layer.doctor().warnings[0]).toContain('is missing')
  })
})

describe('writing', () => {
  it('keeps comments, and records the source and the difference', async () => {
    const { file, set, text } = await open(scratch(MINE))
    await set('user.name', 'Kenji', 'tool')
    expect(text()).toBe(`${MINE}user:\n  name: Kenji\n`)
    expect(await file.history()).toMatchObject([
      { source: 'tool', changes: [{ key: 'user.name', after: 'Kenji' }] },
    ])
  })

  it.each(['ja', 'en', 'zh'])(
    'fills the blanks of the %s default and disturbs no other line',
    async (language) => {
      const { file, set, text } = await open(scratch(), language)
      await set('user.name', 'Kenji')
      await set('reply.length', 'short')
      expect(text()).toBe(
        file.defaultText().replace('  name:\n', '  name: Kenji\n').replace('length: #', 'length: short #'),
      )
    },
  )

  it('refuses a value that would make the file invalid', async () => {
    const { set, text } = await open(scratch(MINE))
    await expect(set('reply.length', 'tiny')).rejects.toThrow('reply.length must be one of short')
    expect(text()).toBe(MINE)
  })

  it('loses none of many edits made at once', async () => {
    const dir = scratch(MINE)
    const writers = [await open(dir), await open(dir)]
    const add = (value, index) =>
      writers[index % 2].file.edit('learning', ({ values = [] }) => [
        { path: ['values'], value: [...values, value] },
      ])
    await Promise.all([...'abcdef'].map(add))
    expect(writers[0].file.current().values).toEqual([...'abcdef'])
  })

  it('does not replace a text that changed meanwhile', async () => {
    const { file, save, text } = await open(scratch(MINE))
    const { revision } = file.read()
    save('name: Mio\n')
    await expect(file.replace('page', 'name: Page\n', revision)).rejects.toMatchObject({
      name: 'PersonaConflict',
    })
    expect(text()).toBe('name: Mio\n')
  })

  it('sets a broken file aside before a reset', async () => {
    const dir = scratch('name: [')
    const { file } = await open(dir)
    const { setAside } = await file.reset('page')
    expect(readFileSync(join(dir, setAside), 'utf8')).toBe('name: [')
    expect(file.read().text).toBe(file.defaultText())
  })
})

describe('a reset', () => {
  const OURS = [
    '# 自分用。',
    'name: 葵',
    'language: ja-JP',
    'details:',
    '  # 去年の話。',
    ...Array.from({ length: 9 }, (_, index) => `  - { keywords: [k${index}], text: t } # メモ ${index}`),
    'user: { name: 健二 } # 本名',
    'boundaries: [家族の話はしない。]',
    '',
  ].join('\n')

  it("keeps the user's details, boundaries, language and every comment, also while the file is broken", async () => {
    const { file, save, text } = await open(scratch(OURS))
    save('name: [')
    await file.reset('command')
    expect(file.current()).toMatchObject({ name: '玲', language: 'ja-JP', user: { name: '健二' } })
    expect(file.current().boundaries).toContain('家族の話はしない。')
    for (const comment of OURS.match(/#.*/g)) expect(text()).toContain(comment)
  })

  it("into another language swaps the default's own boundaries and comments", async () => {
    const { file, set, text } = await open(scratch())
    await set('boundaries', [...file.current().boundaries, 'No politics.'])
    await file.reset('command', 'zh')
    expect(file.current().boundaries).toEqual([
      'No politics.',
      '不搞暧昧。',
      expect.stringContaining('不奉承'),
    ])
    expect(text()).not.toContain('This is who she is')
  })

  it('keeps a comment that was added to the default', async () => {
    const { file, save, text } = await open(scratch())
    save(`${file.defaultText()}# Ask Sam.\n`)
    await file.reset('page', 'ja')
    expect(text()).toContain('# Ask Sam.')
  })
})

describe('undo', () => {
  it.each([
    ['a removal', 'abc', 'ac', 'acd', 'abcd'],
    ['a removal at the front', 'abc', 'c', 'cd', 'abcd'],
    ['an edit', 'abc', 'aXc', 'aXcd', 'abcd'],
    ['a reordering', 'abc', 'cab', 'cabd', 'abcd'],
    ['an addition, after a reordering', 'ab', 'abc', 'cba', 'ba'],
    ['an addition that is partly gone', 'a', 'abc', 'ac', 'a'],
    ['a repeated entry', 'ab', 'aba', 'abad', 'abd'],
    ['a removal from a list that was emptied since', 'ab', 'a', '', 'b'],
  ])('takes back %s, and leaves the rest of the list in its order', async (_, ...lists) => {
    const [before, after, now, expected] = lists.map((letters) => (letters ? [...letters] : undefined))
    const { file, set } = await open(scratch(`name: Rin\nvalues: [${before}]\n`))
    await set('values', after)
    await set('values', now)
    await file.undo('page', 1)
    expect(file.current().values).toEqual(expected)
  })

  it('refuses when the same entry of a list was edited again', async () => {
    const { file, set } = await open(scratch('name: Rin\nvalues: [a]\n'))
    await set('values', ['b'])
    await set('values', ['c'])
    await expect(file.undo('page', 1)).rejects.toThrow('values has changed again')
  })

  it('steps back to the very same text, and then has nothing left', async () => {
    const { file, set, text } = await open(scratch(MINE))
    await set('humor', 'dry')
    await file.reset('page')
    await file.undo('command')
    await file.undo('command')
    expect(text()).toBe(MINE)
    await expect(file.undo('command')).rejects.toThrow('nothing to undo')
  })

  it('takes back an older change and keeps the later ones, also within a list', async () => {
    const { file, set } = await open(scratch(MINE))
    await set('learned', [{ emoji: false }])
    await set('learned', [{ emoji: false }, { banned: ['boss'] }])
    await file.undo('page', 1)
    expect(file.current().learned).toEqual([{ banned: ['boss'] }])
    await expect(file.undo('page', 1)).rejects.toThrow('already been undone')
  })

  it('can itself be undone', async () => {
    const { file, set } = await open(scratch(MINE))
    await set('name', 'Mio')
    await file.undo('page')
    await file.undo('page', 2)
    expect(file.current().name).toBe('Mio')
    expect((await file.history()).map(({ undone }) => undone)).toEqual([false, true, false])
  })

  it('refuses when the field has changed again', async () => {
    const { file, set } = await open(scratch(MINE))
    await set('name', 'Mio')
    await set('name', 'Aoi')
    await expect(file.undo('page', 1)).rejects.toThrow('name has changed again')
  })
})

it('keeps named snapshots, with their comments', async () => {
  const { file, text } = await open(scratch(MINE))
  await file.snapshots.save('before')
  await expect(file.snapshots.save('before')).rejects.toThrow('already')
  await file.reset('page')
  await file.snapshots.restore('page', 'before')
  expect(text()).toBe(MINE)
  await file.snapshots.remove('before')
  expect(file.snapshots.list()).toEqual([])
})

it('erases a forgotten text from the history', async () => {
  const dir = scratch(MINE)
  const { set, layer } = await open(dir)
  await set('user.bio', 'lives in "Sendai"')
  await set('user.bio', undefined)
  await layer.erase({ kind: 'memory', texts: ['in "Sendai"'], turns: [] })
  expect(readFileSync(join(dir, 'persona/history.jsonl'), 'utf8')).not.toContain('Sendai')
})
