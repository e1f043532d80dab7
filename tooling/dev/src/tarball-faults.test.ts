import { expect, it } from 'vitest'
import { tarballFaults } from './tarball-faults.ts'

const faults = (dependencies, files = {}) =>
  tarballFaults(new Map(Object.entries({ 'package.json': JSON.stringify({ dependencies }), ...files })))

it('passes code that imports what it declares', () => {
  const code = 'import { parse } from "yaml/util";\nimport fs from "node:fs";\nimport "./chunk.js";'
  expect(faults({ yaml: '2.9.1' }, { 'plugins/a/lib/index.js': code })).toEqual([])
})

it.each([
  ['would ask a registry', { 'dsh-persona-core-state': '1.0.0' }, {}],
  ['does not pin yaml', { yaml: '^2.9.1' }, {}],
  ['ships .env', {}, { '.env': '' }],
  ['inlines third-party code', {}, { 'lib/index.js': '// ../../node_modules/yaml/index.js\n' }],
  [
    'imports undeclared @persona-core/store',
    {},
    { 'lib/index.d.ts': "import { A } from '@persona-core/store';" },
  ],
])('reports: %s', (fault, dependencies, files) => {
  expect(faults(dependencies, files)).toEqual([expect.stringContaining(fault)])
})
