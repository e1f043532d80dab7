// Helpers for the tests of memory's tools and commands.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesUnder } from '@persona-core/testkit/harness'
import { STORE } from './fixtures.ts'

export const call = (name, args) => [{ tools: [{ name, args }] }, 'Done.']

/** The result of the turn's last tool call, as the model got it. */
export const resultOf = (turn) => turn.requests.at(-1).messages.findLast(({ role }) => role === 'tool').text

/** The user says something, and the model answers with one tool call. */
export const use = async (session, said, name, args, options) =>
  resultOf(await session.say(said, { reply: call(name, args), ...options }))

/** Has the model read a file, which brings outside text into the session. */
export async function readOutsideText(dsh, session, text) {
  const path = join(dsh.cwd, 'NOTES.md')
  writeFileSync(path, text)
  await session.say('Please read the notes file.', { reply: call('read', { file_path: path }) })
}

/** The lines of the memory file that hold a memory. */
export const storedIn = async (dsh) =>
  (await dsh.read(STORE))
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .filter(({ text }) => text)

/** The text of every file in her data folder. */
export const everything = (dsh) => [...filesUnder(dsh.dataDir).values()].join('\n')
