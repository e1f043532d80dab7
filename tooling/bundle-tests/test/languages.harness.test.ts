import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { start } from '@persona-core/testkit/harness'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'

/** What a user types is English in every language: `/persona skills show <name> [version]`. */
const COMMAND = /\/persona(?: [ -9;-~]*)?/g
const ENGLISH_SENTENCE = /[A-Za-z']+(?: [a-z']+){2,}/g
const englishIn = (text) => text.replace(COMMAND, '').match(ENGLISH_SENTENCE) ?? []

/** Each of these would change what the later commands say, so the second undoes it. */
const UNDO = { off: 'on', discreet: 'discreet off', confidential: 'confidential off' }
/** Every command also runs bare. These add the answers that need an argument, and the usual mistakes. */
const WITH_ARGUMENTS = [
  'remember 猫の名前はミソ',
  'memories',
  'set user.name=ケン',
  'history',
  'undo',
  'anniversary add 03-01 記念日',
  'anniversary add 13-45 記念日',
  'anniversary remove 記念日',
  'tone try 了解🎉',
  'tone undo 9',
  'mood undo 9',
  'skills show x',
  'recognition reset x',
  'discreet 9999d',
  'off x',
  'import x',
  'workspaces link x',
  'backup saved.zip',
  'restore saved.zip',
  'erase workspace',
  'erase everything',
  'doctor x',
  'x',
]

describe.each(['ja', 'zh'])('with the default persona in %s', (language) => {
  let dsh: Awaited<ReturnType<typeof start>>
  beforeAll(async () => {
    const file = new URL(`../../../plugins/persona-state/personas/${language}.yaml`, import.meta.url)
    dsh = await start({ bundle: true, persona: readFileSync(file, 'utf8') })
  })
  afterAll(() => dsh.stop())

  it('answers every command without an English sentence', async () => {
    const session = await dsh.session()
    await session.say('了解')
    const help = await session.command('/persona help')
    const names = help.match(/(?<=^\/persona )[a-z]+(?: [a-z]+(?=[ :]))*/gm)
    expect(names.length).toBeGreaterThan(50)

    const found = {}
    // The preview quotes what the model is told, which is English.
    const bare = names.filter((name) => name !== 'preview').flatMap((name) => [name, UNDO[name] ?? []].flat())
    for (const line of [...bare, ...WITH_ARGUMENTS]) {
      const english = englishIn((await session.tryCommand(`/persona ${line}`)).text)
      if (english.length > 0) found[line] = english
    }
    expect(found).toEqual({})
  })

  it('words a broken file for each reader, and keeps --json English', async () => {
    const session = await dsh.session()
    writeFileSync(join(dsh.dataDir, 'humanity.json'), '{"version":1,"anniversaries":3}')
    const doctor = await session.command('/persona doctor')
    expect(doctor).toContain('humanity.json')
    expect(englishIn(doctor)).toEqual([])
    expect((await session.status()).warnings).toContain(
      'humanity.json cannot be read, and is left as it is: "anniversaries" must be a list.',
    )
  })
})
