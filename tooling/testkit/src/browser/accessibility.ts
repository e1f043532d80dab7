import axe from 'axe-core'
import type { Page } from 'playwright-core'

/** What axe-core finds wrong in all that we draw, one line for each element. dsh's own page is left out. */
export async function accessibilityFaults(page: Page, within = '.pc-page'): Promise<string[]> {
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(within)})`)
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  )
}
