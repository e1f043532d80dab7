// The harness: dsh's own packages inside the test's process, with our plugins loaded from source.
export * from './common.ts'
export { type HarnessOptions as Options, prepare, start } from './harness/dsh.ts'
