import { start } from '@persona-core/testkit'
import { describeInBrowser, openSettings, WEB } from '@persona-core/testkit/browser'
import { afterAll, beforeAll } from 'vitest'

export const MARKUP = '<img src=x onerror="throw 1"><b>bold</b>'

/** Runs a suite with one dsh and one open page for all its tests. */
export function describePage(name, suite) {
  describeInBrowser(name, () => {
    const open = {
      /** Comes to a tab from another, so that it asks the host afresh. */
      async visit(label) {
        await open.settings.tab(label === 'Data' ? 'History' : 'Data')
        return open.settings.tab(label)
      },
    }
    beforeAll(async () => {
      open.dsh = await start({ ...WEB, bundle: true, config: { state: { language: 'en' } } })
      open.settings = await openSettings(open.dsh)
    })
    afterAll(async () => {
      await using _dsh = open.dsh
      await using _settings = open.settings
    })
    suite(open)
  })
}

export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' })
export const unfold = (within, title) => within.locator('summary', { hasText: title }).first().click()
