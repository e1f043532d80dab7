import { join } from 'node:path'
import { ROOT } from '@persona-core/dev'
import type { Locator } from 'playwright-core'
import { Settings } from './settings.ts'

/** A session of dsh's chat, open in a real browser. `open()` goes on to the settings, in the same page. */
export class Chat extends Settings {
  get composer(): Locator {
    return this.page.locator('[data-composer-card]')
  }

  /** Types a message or a command and sends it, without waiting for an answer. */
  async send(text: string): Promise<void> {
    const box = this.composer.getByRole('textbox')
    await box.click()
    await box.fill(text)
    await this.composer.getByRole('button', { name: /^(Send message|发送消息)$/ }).click()
  }

  /** Writes `.local/screenshots/<name>.png`, of the whole window. */
  override async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: join(ROOT, '.local/screenshots', `${name}.png`) })
  }
}
