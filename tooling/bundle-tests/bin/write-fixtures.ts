// node tooling/bundle-tests/bin/write-fixtures.ts <release>: keeps what this code stores, for later releases to open.
import { isUtf8 } from 'node:buffer'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { filesUnder, scratchDir, start } from '@persona-core/testkit/harness'
import { bundleOptions, command, isDisposable, replaceDataFiles } from '../src/bundle.ts'
import { fillDataFolder, KEEP_EVERYTHING } from '../src/fill-data-folder.ts'
import { asInProject, FIXTURES } from '../src/fixtures.ts'
import { whileUnloaded } from '../src/rows.ts'
import { USERS } from '../src/scripted-user.ts'

const ONE_PIXEL_PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=='

const folder = join(FIXTURES, process.argv[2] ?? '')
if (existsSync(folder)) throw new Error('Name a release that has no fixtures yet, such as 0.2.0.')

function keep(path: string, content: string | Buffer): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true })
  writeFileSync(join(folder, path), content)
}

await using dsh = await start(bundleOptions({ config: KEEP_EVERYTHING }))
const session = await fillDataFolder(dsh)
const picture = join(scratchDir(), 'her.png')
writeFileSync(picture, ONE_PIXEL_PNG, 'base64')
await command(session, `picture ${picture}`)
await session.say(USERS.en.recall)
const { request } = await session.say('fix the parser')
const texts = request.messages.filter(({ source }) => source.includes('persona-core')).map(({ text }) => text)
keep('notes.json', `${asInProject(JSON.stringify(texts, null, 2), dsh.cwd)}\n`)

await whileUnloaded(dsh, async () => {
  const files = [...filesUnder(dsh.dataDir)]
    .filter(([path]) => !isDisposable(path))
    .map(
      ([path, bytes]) =>
        [
          asInProject(path, dsh.cwd),
          isUtf8(bytes) ? Buffer.from(asInProject(`${bytes}`, dsh.cwd)) : bytes,
        ] as const,
    )
  for (const [path, bytes] of files) keep(join('data', path), bytes)
  await replaceDataFiles(dsh, new Map(files))
})
// A session in the workspace would find that the project has moved there, and move her data back.
const elsewhere = await dsh.session({ cwd: scratchDir() })
await command(elsewhere, `backup ${join(folder, 'persona.dsh-backup')}`)
await command(elsewhere, `export ${join(folder, 'memories.jsonl')}`)
