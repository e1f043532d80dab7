// The directions that imports may take. `pnpm run check:imports` holds the sources to them.

/** The service's folders from the bottom up. Each may import the rows above it in this list, and no other. */
const SERVICE_FOLDERS = [
  ['contract', 'languages'],
  ['host', 'runtime'],
  ['workspaces'],
  ['appearance', 'cues', 'layers', 'perception', 'persona', 'relationship', 'switches'],
  ['sessions'],
  ['privacy'],
  ['background', 'doctor'],
  ['catch-up', 'erasure', 'merge'],
  ['turn'],
  ['actions'],
  ['client'],
]
/** Files directly in `src/` that any folder may import. The others there are the wiring, which none may. */
const SERVICE_LEAVES = ['config.ts', 'default-personas.ts']

const SERVICE = '^plugins/persona-state/src/'
const anyOf = (names) => `(?:${names.join('|')})`

const serviceOrder = SERVICE_FOLDERS.flatMap((folders, level) =>
  folders.map((folder) => ({
    name: `service-order:${folder}`,
    comment: 'A folder of the service imports only from the folders below it.',
    from: { path: `${SERVICE}${folder}/` },
    to: {
      path: SERVICE,
      pathNot:
        SERVICE +
        anyOf([
          ...[folder, ...SERVICE_FOLDERS.slice(0, level).flat()].map((name) => `${name}/`),
          ...SERVICE_LEAVES,
        ]),
    },
  })),
)

const rules = [
  { name: 'no-cycles', from: {}, to: { circular: true } },
  {
    name: 'layers-apart',
    comment: 'Layers meet only through the service, so that each installs and toggles alone.',
    from: { path: '^plugins/([^/]+)/src/' },
    to: { path: '^plugins/', pathNot: ['^plugins/$1/', `${SERVICE}index.ts`] },
  },
  {
    name: 'only-types-from-the-service',
    comment: 'A value would inline a second copy of the service in the layer.',
    from: { path: '^plugins/(?!persona-state/)[^/]+/src/' },
    to: { path: SERVICE, dependencyTypesNot: ['type-only', 'type-import'] },
  },
  {
    name: 'libraries-stand-alone',
    from: { path: '^shared/[^/]+/src/' },
    to: { path: '^(?:plugins|tooling)/' },
  },
  { name: 'tooling-does-not-ship', from: { path: '^plugins/[^/]+/src/' }, to: { path: '^tooling/' } },
  {
    name: 'service-folder-has-a-place',
    comment: 'A new folder of the service belongs in SERVICE_FOLDERS.',
    from: { path: `${SERVICE}(?!${anyOf(SERVICE_FOLDERS.flat())}/)[^/]+/` },
    to: {},
  },
  ...serviceOrder,
  { name: 'resolvable', from: {}, to: { couldNotResolve: true } },
]

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(?:plugins|shared|tooling)/[^/]+/(?:lib|test)/|\\.test\\.tsx?$' },
    // Imports of types count too, since they are what a reader has to follow.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['persona-core-source', 'import', 'types', 'default'],
    },
  },
}
