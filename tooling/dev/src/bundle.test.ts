import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { bundleFields, bundlePatch } from './bundle.ts'

const plugin = (suffix, fields) => ({
  path: `plugins/${suffix}`,
  manifest: { name: `dsh-persona-core-${suffix}`, version: '1.0.0', ...fields },
})

it('exports a plugin with a browser half through its bundle entry, and types where there are any', () => {
  const { exports } = bundleFields([
    plugin('memory', { exports: { '.': './lib/index.js', './client': './lib/client.js' } }),
    plugin('state', { exports: { '.': { types: './lib/index.d.ts' }, './package.json': './package.json' } }),
  ])
  expect(exports).toEqual({
    './memory': './plugins/memory/lib/bundled.js',
    './state': { types: './plugins/state/lib/index.d.ts', default: './plugins/state/lib/index.js' },
    './state/package.json': './plugins/state/package.json',
    './package.json': './package.json',
  })
})

it('refuses two versions of one dependency', () => {
  const both = [
    plugin('a', { dependencies: { yaml: '1.0.0' } }),
    plugin('b', { dependencies: { yaml: '2.0.0' } }),
  ]
  expect(() => bundleFields(both)).toThrow('plugins/b wants yaml 2.0.0, another plugin 1.0.0')
})

it('gives each plugin a row, the service first', () => {
  expect(parse(bundlePatch([plugin('memory'), plugin('state')]))[0].insert).toEqual([
    { id: 'persona-core-state', name: 'dsh-persona-core/state' },
    { id: 'persona-core-memory', name: 'dsh-persona-core/memory' },
  ])
})
