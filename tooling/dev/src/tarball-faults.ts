import { isBuiltin } from 'node:module'
import { BUNDLE, type Manifest, packageOf } from './workspace.ts'

const SHIPPED =
  /^(plugins\/[\w-]+\/)?(package\.json|cordis\.patch\.yml|LICENSE|README[\w.]*\.md|[\w.-]*schema\.json|lib\/[\w.-]+\.(js|d\.ts)|lib\/icon\.svg|(personas|starters)\/[\w/-]+\.yaml)$/

/** What is wrong with a package, given the text of its files by path. */
export function tarballFaults(files: ReadonlyMap<string, string>): string[] {
  const manifest: Manifest = JSON.parse(files.get('package.json') ?? '')
  const declared = { ...manifest.dependencies, ...manifest.peerDependencies }
  const faults: string[] = []

  for (const name of Object.keys(declared)) {
    if (name.startsWith(BUNDLE) || name.startsWith('@persona-core/')) {
      faults.push(`depends on ${name}, which an install would ask a registry for`)
    }
  }
  for (const [name, version] of Object.entries(manifest.dependencies ?? {})) {
    if (!/^\d+\.\d+\.\d+(-[\w.]+)?$/.test(version)) faults.push(`does not pin ${name}`)
  }
  for (const [path, text] of files) {
    if (!SHIPPED.test(path)) faults.push(`ships ${path}`)
    // A browser half has to inline whatever the page does not supply.
    if (!/\.(js|ts)$/.test(path) || path.endsWith('/client.js')) continue
    // esbuild heads each module that it inlines with its path.
    if (/^\/\/ \S*node_modules\//m.test(text)) faults.push(`${path} inlines third-party code`)
    for (const [, specifier = ''] of text.matchAll(
      /^(?:import|export|\})(?:.* from)? ['"]([^.'"][^'"]*)['"];$/gm,
    )) {
      if (!isBuiltin(specifier) && !(packageOf(specifier) in declared))
        faults.push(`${path} imports undeclared ${specifier}`)
    }
  }
  return faults
}
