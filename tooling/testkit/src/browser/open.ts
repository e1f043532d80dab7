import type { Browser, Page } from 'playwright-core'
import type { Dsh } from '../dsh.ts'
import type { Options } from '../options.ts'
import { Chat } from './chat.ts'
import { launchChromium } from './chromium.ts'
import { Settings } from './settings.ts'
import { WHEEL_REPAIR } from './wheel-repair.ts'

interface Look {
  readonly dark?: boolean
  readonly phone?: boolean
  /** The browser's language. */
  readonly language?: 'en' | 'ja' | 'zh'
}

/** What `start` needs for a dsh whose page opens. */
export const WEB: Options = { profile: 'web', ...WHEEL_REPAIR }

/** Opens dsh's settings at the Persona section, in a browser of its own. */
export function openSettings(dsh: Dsh, look: Look = {}): Promise<Settings> {
  return visit(dsh, look, Settings, async (settings) => {
    await settings.open()
    await settings.page.getByRole('tabpanel').waitFor()
  })
}

/** Opens the chat in the host's default workspace, in a browser of its own. */
export async function openChat(dsh: Dsh, look: Look = {}): Promise<Chat> {
  await dsh.evaluate(async (ctx, path) => void (await ctx.get('workspaceRegistry')?.create(path)), dsh.cwd)
  return visit(dsh, look, Chat, async ({ composer }) => {
    await composer.getByRole('textbox').and(composer.locator(':read-write')).click()
  })
}

async function visit<View extends Settings>(
  dsh: Dsh,
  { dark, phone, language = 'en' }: Look,
  View: new (browser: Browser, page: Page) => View,
  arrive: (view: View) => Promise<void>,
): Promise<View> {
  const browser = await launchChromium()
  try {
    const page = await browser.newPage({
      colorScheme: dark ? 'dark' : 'light',
      locale: language,
      viewport: { width: 1100, height: 850 },
    })
    page.setDefaultTimeout(60_000)
    const view = new View(browser, page)
    await dismissNotices(page)
    await page.goto(dsh.url)
    await arrive(view)
    if (phone) await page.setViewportSize({ width: 390, height: 844 })
    return view
  } catch (error) {
    await browser.close()
    throw error
  }
}

/** A first visit brings notices, at a time of their own choosing. */
async function dismissNotices(page: Page): Promise<void> {
  for (const name of [/^(Continue|继续)$/, /^(Configure later|稍后配置)$/]) {
    await page.addLocatorHandler(page.getByRole('button', { name, disabled: false }), (found) =>
      found.click(),
    )
  }
}
