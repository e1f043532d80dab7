export { cached, digest } from './cache.ts'
export { DSH, isolatedEnv, placePlugin } from './dsh.ts'
export { quickTarball } from './pack.ts'
export { BUNDLE, bundle, plugins, ROOT, rowId, suffixOf } from './workspace.ts'
