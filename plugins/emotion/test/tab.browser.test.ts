import { start } from '@persona-core/testkit'
import { describeInBrowser, installs, openSettings } from '@persona-core/testkit/browser'
import { expect, test } from 'vitest'

describeInBrowser('the Emotion tab', () => {
  test.for(installs('emotion'))(
    'explains her state and resets it, installed as $name',
    async ({ options }) => {
      await using dsh = await start(options)
      const session = await dsh.session()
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

      await tab.getByRole('button', { name: 'That was not about you' }).first().dblclick()
      const dialog = settings.dialog('Take this message back?')
      await dialog.getByRole('button', { name: 'That was not about you' }).dblclick()
      await tab.getByText('The latest cause was harsh words aimed at her.').waitFor()
      expect(await tab.getByText('An insult', { exact: true }).count()).toBe(2)

      await tab.getByRole('button', { name: 'Reset' }).click()
      await settings.dialog('Reset her feelings?').getByRole('button', { name: 'Reset' }).click()

      await tab.getByText('She talks as she usually does.').waitFor()
      expect((await session.status()).emotion).toEqual({ mood: 0, hurt: 0, coldness: 0 })
    },
  )

  test('says in Japanese and Chinese what moved her, and how the chart will fill', async () => {
    await using dsh = await start(installs('emotion')[1].options)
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
})
