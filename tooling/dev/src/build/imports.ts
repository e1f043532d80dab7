import { isBuiltin } from 'node:module'
import type { Options } from 'tsup'
import { type Manifest, packageOf } from '../workspace.ts'

type EsbuildPlugin = NonNullable<Options['esbuildPlugins']>[number]

/**
 * Inlines our private packages and nothing else, and fails the build if the output imports a package
 * that the plugin does not declare: that import would work in the workspace and fail once installed.
 */
export function declaredImportsOnly(manifest: Manifest): EsbuildPlugin {
  const declared = { ...manifest.dependencies, ...manifest.peerDependencies }
  return {
    name: 'declared-imports-only',
    setup(build) {
      build.initialOptions.metafile = true
      build.onResolve({ filter: /^[@a-z]/ }, ({ path, kind }) =>
        kind === 'entry-point' || path.startsWith('@persona-core/')
          ? undefined
          : { external: true, sideEffects: false },
      )
      build.onEnd(({ metafile }) => {
        const imported = Object.values(metafile?.outputs ?? {})
          .flatMap((output) => output.imports)
          .filter(({ external, path }) => external && !isBuiltin(path))
          .map(({ path }) => packageOf(path))
        const errors = [...new Set(imported)]
          .filter((name) => !(name in declared))
          .map((name) => ({
            text: `${manifest.name} imports ${name}, which is not in its dependencies or peers`,
          }))
        return { errors }
      })
    },
  }
}
