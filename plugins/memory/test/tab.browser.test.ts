import { start } from '@persona-core/testkit'
import { describeInBrowser, openSettings, WEB } from '@persona-core/testkit/browser'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { jsonlOf, STORE } from './fixtures.ts'
import { storedIn } from './tool-calls.ts'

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
  let dsh: Awaited<ReturnType<typeof start>>
  let settings: Awaited<ReturnType<typeof openSettings>>
  let tab: Awaited<ReturnType<typeof settings.tab>>
  beforeAll(async () => {
    dsh = await start({ ...WEB, bundle: true, files: { [STORE]: memories } })
    settings = await openSettings(dsh)
    tab = await settings.tab('Memory')
  })
  afterAll(async () => {
    await settings?.[Symbol.asyncDispose]()
    await dsh?.stop()
  })

  const list = (name) => tab.getByRole('list', { name })
  const rows = () => list('What she remembers').getByRole('listitem')
  const press = (name, within = tab) => within.getByRole('button', { name }).click()
  const confirm = (title, name) => settings.dialog(title).getByRole('button', { name, exact: true }).click()

  test('finds, edits and undoes among 10,000', async () => {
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
    await tab.getByText('Learned in conversation · Its session is gone').waitFor()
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
    await settings.dialog('Forget this memory?').getByText('2 earlier versions').waitFor()
    await confirm('Forget this memory?', 'Forget')
    await tab.getByText('10,001 memories').waitFor()
    expect(await dsh.read(STORE)).not.toContain('natto')

    await tab.getByRole('switch', { name: 'Learn from conversation' }).click()
    await expect.poll(async () => (await (await dsh.session()).status()).memory.learning).toBe('paused')

    const exported = await settings.download(tab.getByRole('button', { name: 'Export' }))
    await press('Forget everything')
    await confirm('Forget everything?', 'Forget everything')
    await tab.getByText('Nothing remembered yet').waitFor()

    await tab.getByRole('button', { name: 'Add', exact: true }).click()
    await settings
      .dialog('Add a memory')
      .getByLabel('Memory', { exact: true })
      .fill('My password is hunter2!xyz')
    await confirm('Add a memory', 'Save')
    await tab.getByText('1 memory').waitFor()
    expect(await dsh.read(STORE)).not.toContain('hunter2')

    await settings.upload(tab.getByRole('button', { name: 'Import' }), exported.name, exported.content)
    await tab.getByText('10,002 memories').waitFor()
  })

  test('keeps rules and reminders, approves an observation, and asks before reviving', async () => {
    const seen = {
      text: 'Sign every commit.',
      kind: 'project',
      author: 'outside',
      proposedKind: 'rule',
      workspace: '/code/orchard',
    }
    await dsh.write(STORE, jsonlOf(seen, { text: 'I hate durian.', withheldAt: '2027-03-01' }))
    await rows().getByText('Observation', { exact: true }).waitFor()

    await press('Add a rule')
    await settings.dialog('Add a rule').getByLabel('Memory', { exact: true }).fill('Indent with tabs.')
    await settings.dialog('Add a rule').getByRole('button', { name: 'Save' }).dblclick()
    await press(/^Edit: Indent/, list('Rules'))
    await settings.dialog('Edit this memory').getByLabel('Applies to').selectOption({ label: 'orchard' })
    await confirm('Edit this memory', 'Save')
    await list('Rules').getByText('orchard').waitFor()

    await press('Add a reminder')
    await settings.dialog('Add a reminder').getByLabel('Memory', { exact: true }).fill('Renew the cert.')
    await settings.dialog('Add a reminder').getByLabel('Date').fill('2031-01-08')
    await settings.dialog('Add a reminder').getByLabel('Time').fill('15:00')
    await settings.screenshot('memory-reminder')
    await confirm('Add a reminder', 'Save')
    await list('Reminders')
      .getByText(/Due Jan 8, 2031, 3:00/)
      .waitFor()
    await settings.screenshot('memory')
    await press(/^Done: Renew/, list('Reminders'))
    await tab.getByText('Ask her to remind you').waitFor()

    await press(/^Approve: Sign/)
    await list('Rules').getByText('Sign every commit.').waitFor()

    const exported = await settings.download(tab.getByRole('button', { name: 'Export' }))
    await press(/^Forget: I hate durian/)
    await settings.dialog('Forget this memory?').waitFor()
    await settings.page.keyboard.press('Escape')
    await press(/^Forget: I hate durian/)
    await confirm('Forget this memory?', 'Forget')
    await expect.poll(() => dsh.read(STORE)).not.toContain('durian')
    await settings.upload(tab.getByRole('button', { name: 'Import' }), exported.name, exported.content)
    await press('Bring them back')
    await press(/^Keep: I hate durian/)
    await tab.getByRole('button', { name: /^Edit: I hate durian/ }).waitFor()
    expect((await storedIn(dsh)).filter(({ text }) => text === 'Indent with tabs.')).toHaveLength(2)
  })

  test('lists the journal, finds a day in it and erases entries', async () => {
    const day = (ago) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10)
    const entry = (ago, account, workspace = '/code/orchard') => ({
      id: `j${ago}`,
      workspace,
      span: 'stretch',
      from: day(ago),
      to: day(ago),
      at: Date.parse(day(ago)),
      ...account,
    })
    const entries = [
      ...[9, 8, 7].map((ago) => entry(ago, { done: [`Errand ${ago}`] })),
      entry(5, { done: [MARKUP] }, '/code/shed'),
      entry(4, {
        asked: ['Cut a release'],
        done: ['Released 1.4.2', 'Updated the changelog'],
        open: ['The Windows build fails'],
        commands: ['RELKIT_CHANNEL=stable-eu sh scripts/release.sh --no-sign'],
      }),
      entry(3, { standIns: [{ turn: 1, text: 'Fix the login bug.' }] }),
    ]
    await dsh.write('memory/journal.json', JSON.stringify({ version: 1, entries }))
    await settings.tab('Overview')
    tab = await settings.tab('Memory')
    const shown = () => list('Journal').getByRole('listitem')
    const when = tab.getByRole('searchbox', { name: /^When/ })

    await expect.poll(() => shown().count()).toBe(5)
    expect(await shown().first().textContent()).toMatch(/Fix the login bug/)
    await list('Journal').getByText('Not written up yet').waitFor()
    expect(await tab.locator('img').count()).toBe(0)

    await when.fill(day(4))
    await expect.poll(() => shown().allTextContents()).toEqual([expect.stringContaining('Released 1.4.2')])
    await when.fill('banana')
    await tab.getByText('Nothing for that time').waitFor()
    await when.fill('')

    await tab.getByLabel('Workspace', { exact: true }).selectOption({ label: 'shed' })
    await expect.poll(() => shown().count()).toBe(1)
    await press(/^Erase:/, shown())
    await settings.page.keyboard.press('Escape')
    await press(/^Erase:/, shown())
    await settings.dialog('Erase this entry?').getByRole('button', { name: 'Erase', exact: true }).dblclick()
    await expect.poll(() => shown().count()).toBe(5)
    expect(await dsh.read('memory/journal.json')).not.toContain('exploit')
  })
})
