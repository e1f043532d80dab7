import { start } from '@persona-core/testkit'
import { describeInBrowser, openSettings, WEB } from '@persona-core/testkit/browser'
import { expect, test } from 'vitest'
import { CHAT, IN_HER_VOICE, PERSONA, POLITE } from './persona.ts'

const LEARNED = 'learned:\n  - banned: [<b>boss</b>]\n    at: 2026-03-01T09:00:00Z\n'

describeInBrowser('the Tone tab', () => {
  test('tries a text, shows rewrites and scores, and removes a rule', async () => {
    await using dsh = await start({ ...WEB, bundle: true, persona: PERSONA + LEARNED })
    const session = await dsh.session()
    for (const reply of [POLITE, '元気だよ。', '今日は静かですね。あなたは眠そうです。']) {
      await session.say(CHAT, { reply })
      await dsh.advance({ days: 1 })
    }
    await using settings = await openSettings(dsh)
    const tab = await settings.tab('Tone')

    await tab.getByLabel('A reply').fill(POLITE)
    const result = tab.getByRole('list', { name: 'Result' })
    await result.getByText(IN_HER_VOICE).waitFor()
    expect(await result.locator('del').first().textContent()).toBe('私')
    expect(await result.locator('ins').first().textContent()).toBe('あたし')

    const rewrites = tab.getByRole('list', { name: 'Rewrites' })
    expect(await rewrites.getByRole('listitem').last().textContent()).toContain(IN_HER_VOICE)
    await tab.getByRole('figure', { name: /How well her voice holds/ }).waitFor()
    await settings.screenshot('tone')

    await tab.getByRole('button', { name: 'Remove: Never say “<b>boss</b>”' }).click()
    await tab.getByText('No learned rules yet').waitFor()
    expect(await dsh.read('persona.yaml')).not.toContain('boss')

    await tab.getByRole('button', { name: 'Clear' }).click()
    await settings.dialog('Clear').getByRole('button', { name: 'Clear' }).click()
    await tab.getByText('Nothing rewritten yet').waitFor()
  })
})
