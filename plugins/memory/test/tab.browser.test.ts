import { start } from '@persona-core/testkit'
import { describeInBrowser, installs, openSettings } from '@persona-core/testkit/browser'
import { expect, test } from 'vitest'
import { jsonlOf, STORE } from './fixtures.ts'

const MARKUP = '<img src=x onerror="document.title=1"> is how the exploit began.'

const memories = jsonlOf(
  ...Array.from({ length: 10_000 }, (_, n) => `Shelf ${n} holds teapots.`),
  { text: MARKUP, kind: 'project', workspace: '/code/orchard' },
  { id: 'old', text: 'Loves natto.', createdAt: '2026-11-02' },
  {
    text: 'Hates natto now.',
    supersedes: ['old'],
    keywords: ['food', '納豆'],
    source: { how: 'distilled', session: 'session-abc', turn: 4 },
  },
)

describeInBrowser('the Memory tab', () => {
  test.for(installs('memory'))(
    'finds, edits and undoes among 10,000, installed as $name',
    async ({ options }) => {
      await using dsh = await start({ ...options, files: { [STORE]: memories } })
      await using settings = await openSettings(dsh)
      const tab = await settings.tab('Memory')
      const rows = () => tab.getByRole('listitem')
      const press = (name) => tab.getByRole('button', { name }).click()
      const confirm = (title, name) =>
        settings.dialog(title).getByRole('button', { name, exact: true }).click()

      await tab.getByText('10,002 memories').waitFor()
      await tab.getByText(MARKUP).waitFor()
      expect(await rows().count()).toBe(10)
      expect(await tab.locator('img').count()).toBe(0)

      await tab.getByLabel('Applies to').selectOption({ label: 'orchard' })
      await expect.poll(() => rows().count()).toBe(1)
      await tab.getByLabel('Applies to').selectOption({ label: 'Any place' })
      await tab.getByRole('searchbox').fill('納豆')
      await expect.poll(() => rows().allTextContents()).toEqual([expect.stringContaining('Hates natto')])
      await press(/^Details: Hates/)
      await tab.getByText('Loves natto.').waitFor()
      await tab.getByText('Learned in conversation · session-abc, turn 4').waitFor()
      await tab.getByRole('searchbox').fill('')

      await press(/^Pin: Hates/)
      await tab.getByRole('button', { name: /^Unpin: Hates/ }).waitFor()
      await press(/^Edit: Hates/)
      await settings
        .dialog('Edit this memory')
        .getByLabel('Memory', { exact: true })
        .fill('Puts up with natto.')
      await confirm('Edit this memory', 'Save')
      await tab.getByRole('button', { name: /^Unpin: Puts up/ }).waitFor()
      await press(/^Forget: Puts up/)
      await confirm('Forget this memory?', 'Forget')
      await tab.getByText('10,001 memories').waitFor()
      expect(await dsh.read(STORE)).not.toContain('natto')

      await tab.getByRole('switch', { name: 'Learn from conversation' }).click()
      await expect.poll(async () => (await (await dsh.session()).status()).memory.learning).toBe('paused')

      const exported = await settings.download(tab.getByRole('button', { name: 'Export' }))
      await press('Forget everything')
      await confirm('Forget everything?', 'Forget everything')
      await tab.getByText('Nothing remembered yet').waitFor()

      await press('Add')
      await settings
        .dialog('Add a memory')
        .getByLabel('Memory', { exact: true })
        .fill('My password is hunter2!xyz')
      await confirm('Add a memory', 'Save')
      await tab.getByText('1 memory').waitFor()
      expect(await dsh.read(STORE)).not.toContain('hunter2')

      await settings.upload(tab.getByRole('button', { name: 'Import' }), exported.name, exported.content)
      await tab.getByText('10,002 memories').waitFor()
    },
  )
})
