// A dsh process of its own, installed from our tarballs.
export * from './common.ts'
export { runDsh } from './installed/cli.ts'
export { type InstalledDsh, prepare, start } from './installed/dsh.ts'
export type { Options } from './options.ts'
