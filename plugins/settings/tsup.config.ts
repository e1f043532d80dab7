import preset from '@persona-core/dev/tsup'

/** The YAML editor is built apart from the browser half, which fetches it only when it is opened. */
const config: typeof preset = (flags) => [
  ...preset(flags),
  {
    entry: { 'yaml-editor': 'src/client/persona/codemirror.ts' },
    outDir: 'lib',
    format: 'esm',
    platform: 'browser',
    target: 'es2022',
    noExternal: [/./],
    minify: true,
  },
]

export default config
