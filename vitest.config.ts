import { defaultExclude, defineConfig } from 'vitest/config'

const exclude = [...defaultExclude, '.local/**']
// The first test to need a tarball or a profile builds it, inside its own time.
const onRealHost = {
  globalSetup: 'tooling/testkit/src/scratch.ts',
  exclude,
  testTimeout: 300_000,
  hookTimeout: 300_000,
  // These tests run beside her background work, and one that forgets to wait for it fails only now and then.
  retry: process.env.CI ? 2 : 0,
  expect: { poll: { timeout: 30_000 } },
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{plugins,shared,tooling}/**/*.test.{ts,tsx}'],
          exclude: [...exclude, '**/*.{harness,host,browser}.test.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'harness',
          include: ['**/*.harness.test.ts'],
          ...onRealHost,
          testTimeout: 120_000,
          // Files share a worker, so dsh's packages and our plugins are imported once.
          isolate: false,
          // What a host logs then reaches `dsh.output`.
          disableConsoleIntercept: true,
          env: { TZ: 'UTC' },
        },
      },
      { test: { name: 'host', include: ['**/*.host.test.ts'], ...onRealHost } },
      { test: { name: 'browser', include: ['**/*.browser.test.ts'], ...onRealHost } },
    ],
  },
})
