// Checks each tarball in dist/ with publint and with our own rules.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unpack } from '@publint/pack'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { tarballName } from '../src/pack.ts'
import { tarballFaults } from '../src/tarball-faults.ts'
import { bundle, plugins, ROOT } from '../src/workspace.ts'

for (const name of [bundle(), ...plugins()].map(tarballName)) {
  const tarball = new Uint8Array(readFileSync(join(ROOT, 'dist', name))).buffer
  const { files, rootDir } = await unpack(tarball)
  const texts = files.map(
    ({ name, data }) => [name.slice(rootDir.length + 1), new TextDecoder().decode(data)] as const,
  )
  const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' })
  const faults = [
    ...tarballFaults(new Map(texts)),
    ...messages
      // dsh reads the exports of the plugins' manifests inside the bundle, though Node does not.
      .filter(({ code }) => code !== 'NESTED_PACKAGE_JSON_FIELD_IGNORED')
      // A browser half is a script for dsh's loader, which Node never imports.
      .filter(({ code, path }) => !(code === 'FILE_INVALID_FORMAT' && path.includes('./client')))
      .map((message) => formatMessage(message, pkg)),
  ]
  console.log(`${name}: ${faults.length ? ['', ...faults].join('\n  ') : 'ok'}`)
  if (faults.length) process.exitCode = 1
}
