import { start, waitFor } from '@persona-core/testkit'
import { describeInBrowser, launchChromium, openSettings, WEB } from '@persona-core/testkit/browser'
import { expect, test } from 'vitest'
import { writer } from './writers.ts'

const DOUBTED = {
  doubt: { state: 'stranger', evidence: [9], echo: 0, gain: 1, at: Date.UTC(2027, 0, 4) },
  since: 0,
  vouchedAt: null,
  counts: { unsure: 2, stranger: 1, overrides: 0, remembered: 0, recovered: 1 },
}

describeInBrowser('the browser half', () => {
  test('shows the doubt, takes the owner’s word and resets', async () => {
    await using dsh = await start({
      ...WEB,
      bundle: true,
      now: new Date(DOUBTED.doubt.at),
      persona: 'name: Rin\n',
    })
    await using settings = await openSettings(dsh)
    const session = await dsh.session()
    await waitFor(async () => (await session.status()).recognition.device === 'desktop')
    for (const text of writer('en', 'owner')(3)) await session.say(text)
    await waitFor(async () => (await session.command('/persona recognition')).includes('3 of the'))
    await dsh.write('recognition/state.json', JSON.stringify({ version: 1, devices: { desktop: DOUBTED } }))

    const tab = await settings.tab('Recognition')
    await tab.getByText('Desktop browser: Like someone else').waitFor()
    await tab.getByText('English: learning, 3 of 100 messages').waitFor()
    await settings.screenshot('recognition')

    await tab.getByRole('button', { name: 'It’s me' }).click()
    await tab.getByText('Desktop browser: As usual').waitFor()
    expect((await session.status()).recognition).toMatchObject({ state: 'usual', counts: { overrides: 1 } })

    await tab.getByRole('button', { name: 'Reset all' }).click()
    await settings.dialog('Reset all').getByRole('button', { name: 'Reset all' }).click()
    await tab.getByText('No profile yet').waitFor()
    expect(await session.command('/persona recognition')).toContain('No profile yet')
  })

  test('a phone gets a profile of its own, without the settings plugin', async () => {
    await using dsh = await start({ ...WEB, layers: ['recognition'], persona: 'name: Rin\n' })
    await using browser = await launchChromium()
    const page = await browser.newPage({
      viewport: { width: 390, height: 844 },
      isMobile: true,
      hasTouch: true,
    })
    await page.goto(dsh.url)
    const session = await dsh.session()
    await waitFor(async () => (await session.status()).recognition.device === 'phone')
    await session.say('can u fix the parser')
    await waitFor(async () => (await session.command('/persona recognition')).includes('Profile phone, en'))
  })
})
