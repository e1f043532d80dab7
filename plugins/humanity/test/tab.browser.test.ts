import { start } from '@persona-core/testkit'
import { describeInBrowser, openSettings, WEB } from '@persona-core/testkit/browser'
import { expect, test } from 'vitest'

const LABEL = '<b>Launch</b> day'

describeInBrowser('the Humanity tab', () => {
  test('adds and removes a date', async () => {
    await using dsh = await start({ ...WEB, bundle: true, now: new Date('2027-03-05T19:00:00+09:00') })
    await (await dsh.session()).say('hello', { timeZone: 'Asia/Tokyo' })
    await using settings = await openSettings(dsh)
    const tab = await settings.tab('Humanity')
    await tab.getByText('Friday, March 5, 2027').waitFor()
    await tab.getByText('The day you first talked').waitFor()

    await tab.getByRole('button', { name: 'Add a date' }).click()
    const dialog = settings.dialog('Add a date')
    await dialog.getByLabel('What is the day?').fill(LABEL)
    await dialog.getByLabel('Date').fill('2025-02-30')
    await dialog.getByText('Write a real date').waitFor()
    await dialog.getByLabel('Date').fill('2025/4/10')
    await dialog.getByRole('button', { name: 'Add', exact: true }).click()

    await tab.getByText(LABEL).waitFor()
    await tab.getByText('Next on April 10, 2027').waitFor()
    expect(JSON.parse(await dsh.read('humanity.json')).anniversaries).toEqual([
      { date: '2025-04-10', label: LABEL },
    ])
    await settings.screenshot('humanity')

    await tab.getByRole('button', { name: `Remove ${LABEL}` }).click()
    await tab.getByText(LABEL).waitFor({ state: 'detached' })
    expect(await dsh.read('humanity.json')).not.toContain('Launch')
  })

  test('says in Japanese and Chinese how the list will fill, installed as singles', async () => {
    await using dsh = await start({ ...WEB, layers: ['settings', 'humanity'] })
    for (const [language, label, empty] of [
      ['ja', '人間らしさ', '記念日はまだありません'],
      ['zh', '人情味', '还没有纪念日'],
    ]) {
      await using settings = await openSettings(dsh, {
        language,
        dark: language === 'zh',
        phone: language === 'ja',
      })
      expect(await (await settings.tab(label)).innerText()).toContain(empty)
      await settings.screenshot(`humanity-${language}`)
    }
  })
})
