import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, chromium } from 'playwright-core'
import { describe, test } from 'vitest'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const MISSING = 'no Chromium was found on PATH or at CHROMIUM_BIN'

const { CHROMIUM_BIN, PATH = '', CI } = process.env
const candidates = CHROMIUM_BIN
  ? [CHROMIUM_BIN]
  : PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)))
const executablePath = candidates.find((path) => existsSync(path))

export const launchChromium = (): Promise<Browser> => chromium.launch({ executablePath })

/** A suite that needs a browser. Without one it says that it was skipped, and in CI it fails. */
export function describeInBrowser(name: string, suite: () => void): void {
  if (executablePath) {
    describe(name, suite)
  } else if (CI) {
    test(name, () => {
      throw new Error(`CI must run the browser tests, but ${MISSING}.`)
    })
  } else {
    process.stderr.write(`Skipped the browser tests of ${name}: ${MISSING}.\n`)
    describe.skip(name, suite)
  }
}
