import { type Dsh, start } from '@persona-core/testkit'
import { describeInBrowser, openSettings, WEB } from '@persona-core/testkit/browser'
import { afterAll, beforeAll, expect, test } from 'vitest'

describeInBrowser('the Emotion tab', () => {
  let dsh: Dsh
  beforeAll(async () => {
    // Without humanity, her mood has no baseline of the day.
    dsh = await start({ ...WEB, bundle: true, patch: [{ id: 'persona-core-humanity', disabled: true }] })
  })
  afterAll(() => dsh.stop())

  test('says in Japanese and Chinese what moved her, and how the chart will fill', async () => {
    await (await dsh.session()).say('you idiot')
    for (const [language, label, empty, undo] of [
      ['ja', '感情', 'まだ記録が足りません', 'あなたのことじゃないよ'],
      ['zh', '情绪', '记录还不够', '那不是说你'],
    ]) {
      await using settings = await openSettings(dsh, {
        language,
        dark: language === 'zh',
        phone: language === 'ja',
      })
      const tab = await settings.tab(label)
      await tab.getByRole('button', { name: undo }).waitFor()
      expect(await tab.innerText()).toContain(empty)
      await settings.screenshot(`emotion-${language}`)
    }
  })

  test('explains her state, undoes an offence and resets it', async () => {
    const session = await dsh.session()
    await session.command('/persona mood reset')
    for (const text of ['thanks!', 'fix the test', 'great job']) {
      await session.say(text)
      await dsh.advance({ days: 1 })
    }
    for (const text of ["you're useless", 'you idiot', "you're just a tool"]) await session.say(text)

    await using settings = await openSettings(dsh)
    const tab = await settings.tab('Emotion')
    await tab.getByText('She keeps her replies short and skips small talk.').waitFor()
    await tab.getByText('The latest cause was being treated as a mere tool.').waitFor()
    await tab.getByRole('figure', { name: 'Mood over time' }).waitFor()
    await settings.screenshot('emotion')

    await tab.getByRole('button', { name: 'That was not about you' }).first().click()
    const dialog = settings.dialog('Take this message back?')
    await dialog.getByRole('button', { name: 'That was not about you' }).click()
    await tab.getByText('The latest cause was harsh words aimed at her.').waitFor()
    expect(await tab.getByText('An insult', { exact: true }).count()).toBe(2)

    await tab.getByRole('button', { name: 'Reset' }).click()
    await settings.dialog('Reset her feelings?').getByRole('button', { name: 'Reset' }).click()

    await tab.getByText('She talks as she usually does.').waitFor()
    expect((await session.status()).emotion).toEqual({ mood: 0, hurt: 0, coldness: 0 })
  })
})
