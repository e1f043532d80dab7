import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { ROOT } from '@persona-core/dev'
import type { Browser, Locator, Page } from 'playwright-core'
import { waitFor } from '../wait.ts'

/** The Persona section, open in a real browser. */
export class Settings {
  readonly page: Page
  readonly #browser: Browser
  readonly #faults: string[] = []

  constructor(browser: Browser, page: Page) {
    this.#browser = browser
    this.page = page
    page.on('pageerror', (error) => this.#faults.push(error.stack ?? error.message))
    // The host catches what a tab throws while it renders, and only logs it.
    page.on('console', (message) => {
      if (message.type() === 'error' && /slot entry crashed/.test(message.text()))
        this.#faults.push(message.text())
    })
  }

  /** Opens dsh's settings at a section: by a button in 0.1, from a menu in 0.2. */
  async open(section: string | RegExp = /^(Persona|ペルソナ|人格)$/): Promise<void> {
    const { page } = this
    const entry = page.getByRole('dialog').getByRole('button', { name: section })
    const lastFirst = [
      entry,
      page.getByRole('menuitem', { name: /^(Settings|设置)$/ }),
      page.getByRole('button', { name: /^(Settings|设置|Account menu|账号菜单)$/ }),
    ]
    // A late first-visit notice closes whatever is open, so each round takes the furthest step that it can.
    await waitFor(async () => {
      for (const step of lastFirst) {
        if (!(await step.isVisible())) continue
        await step.click({ timeout: 10_000 })
        break
      }
      return entry.and(page.locator('[aria-current]')).isVisible()
    }, 180_000)
  }

  /** The labels of the tabs of all groups. */
  tabLabels(): Promise<string[]> {
    return this.page.locator('.pc-subtabs [role=tab]').allTextContents()
  }

  /** Selects a tab, in whichever group it is. */
  async tab(label: string): Promise<Locator> {
    const tab = this.page.getByRole('tab', { name: label, exact: true, includeHidden: true })
    const group = await this.page.locator('.pc-subtabs', { has: tab }).getAttribute('aria-label')
    await this.page.locator('.pc-tabs').getByText(String(group), { exact: true }).click()
    await this.page.locator('.pc-subtabs').locator(tab).click()
    const panel = this.page.getByRole('tabpanel', { name: label, exact: true })
    await panel.waitFor()
    await panel.locator('.pc-loading').first().waitFor({ state: 'detached' })
    return panel
  }

  dialog(title: string | RegExp): Locator {
    return this.page.getByRole('dialog', { name: title })
  }

  announced(text: string | RegExp): Promise<void> {
    return this.page.locator('.pc-announcer').getByText(text).waitFor()
  }

  async upload(button: Locator, name: string, content: string | Uint8Array): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), button.click()])
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) })
  }

  async download(button: Locator): Promise<{ name: string; content: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()])
    return { name: download.suggestedFilename(), content: await readFile(await download.path()) }
  }

  /** Writes `.local/screenshots/<name>.png`, with the settings stretched to show the whole tab. */
  async screenshot(name: string): Promise<void> {
    const size = this.page.viewportSize()
    const section = await this.page.locator('.pc-page').first().boundingBox()
    if (!size || !section) throw new Error('The section is not showing')
    const panel = '[role=dialog]:has(.pc-tabs)'
    const height = Math.ceil(section.height) + 200
    await this.page.setViewportSize({ ...size, height })
    await this.page.locator(panel).screenshot({
      path: join(ROOT, '.local/screenshots', `${name}.png`),
      style: `${panel} { height: ${height - 48}px !important }`,
    })
    await this.page.setViewportSize(size)
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#browser.close()
    if (this.#faults.length > 0) throw new Error(`The page threw:\n${this.#faults.join('\n')}`)
  }
}
