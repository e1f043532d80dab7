import { type Dsh, start } from '@persona-core/testkit'
import {
  accessibilityFaults,
  type Chat,
  describeInBrowser,
  openChat,
  WEB,
} from '@persona-core/testkit/browser'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { pngWith } from './pictures.ts'

const NAME = '<b>Rin</b>'
const button = (within, name) => within.getByRole('button', { name, exact: true })

describeInBrowser('by the composer', () => {
  let dsh: Dsh
  let chat: Chat
  let page: Chat['page']
  const mark = (name) => page.locator('.pc-mark').and(page.getByRole('button', { name }))

  beforeAll(async () => {
    dsh = await start({ ...WEB, bundle: true, config: { state: { language: 'en' } } })
    chat = await openChat(dsh)
    page = chat.page
  })
  afterAll(async () => {
    await using _dsh = dsh
    await using _chat = chat
  })

  /** Runs `look` while a reply is being written. */
  async function whileReplying(look) {
    const reply = Promise.withResolvers()
    dsh.model.conversation = () => reply.promise
    await chat.send('Is the build green?')
    await look().finally(() => reply.resolve('It is.'))
    await page.locator('.pc-light').waitFor({ state: 'detached' })
  }

  test('the setup is offered until it is declined or opened', async () => {
    const hidden = async () => (await dsh.action('appearance')).result.hidden
    await button(page, 'No, thanks').click()
    await button(page, 'Set her up').waitFor({ state: 'detached' })
    expect(await hidden()).toEqual(['setup'])

    await dsh.action('appearance.set', { show: ['setup'] })
    await button(page, 'Set her up').dblclick()
    await chat.dialog('Set her up').getByRole('textbox').first().waitFor()
    expect(await accessibilityFaults(page)).toEqual([])
    await page.keyboard.press('Escape')
    await chat.dialog('Set her up').waitFor({ state: 'detached' })
    expect(await hidden()).toEqual(['setup'])
  })

  test('a command in an empty session is answered, and the mark follows it', async () => {
    await dsh.write('persona.yaml', `name: "${NAME}"\nlanguage: en\n`)
    await mark(`${NAME} · calm`).waitFor()
    await chat.send('/persona off workspace')
    await page
      .getByRole('figure', { name: /answer to your/ })
      .getByText('She is off')
      .waitFor()
    await mark(`${NAME} · Off`).waitFor()
    expect(await chat.composer.locator('b').count()).toBe(0)
  })

  test('the mark opens the switches, and discreet mode takes all that is personal off the screen', async () => {
    const toggle = (name) => page.getByRole('switch', { name })
    await mark('Off').press('Enter')
    await toggle('On in this workspace').dblclick()
    await mark('calm').waitFor()
    await toggle('Confidential workspace').click()
    await toggle('On in this session').click()
    await mark('Off · Confidential').waitFor()
    expect(await accessibilityFaults(page)).toEqual([])
    await toggle('On in this session').click()
    await toggle('Discreet mode').click()
    await mark('Persona · Discreet · Confidential').waitFor()
    expect(await page.locator('body').innerText()).not.toMatch(/Rin|calm|She is off/)

    await toggle('Discreet mode').click()
    await page.keyboard.press('Escape')
    await toggle('Discreet mode').waitFor({ state: 'detached' })
  })

  test('the light lies on the border while she replies, and stands still under reduced motion', async () => {
    const light = page.locator('.pc-light')
    const style = (name) => light.evaluate((ring, key) => getComputedStyle(ring)[key], name)
    await dsh.action('appearance.set', { light: { colour: '#f00', speed: 'fast', width: 'thick' } })
    await whileReplying(async () => {
      await light.waitFor()
      await chat.composer.getByRole('textbox').fill('A draft\nof\nfour\nlines')
      const boxes = () => Promise.all([light, chat.composer].map((one) => one.boundingBox()))
      await expect.poll(async () => new Set((await boxes()).map((box) => JSON.stringify(box))).size).toBe(1)
      await expect.poll(() => style('color')).toBe('rgb(255, 0, 0)')
      expect([await style('animationDuration'), await style('borderTopWidth')]).toEqual(['1.5s', '3px'])
      await page.emulateMedia({ reducedMotion: 'reduce' })
      expect(await style('animationName')).toBe('none')
    })
    await mark('Learning is pending').waitFor()
  })

  test('the settings show a sample of the light, take a picture, and hide parts', async () => {
    await chat.open()
    const tab = await chat.tab('Appearance')
    await tab.getByLabel('Hex value').fill('0F0')
    expect(await tab.locator('.pc-light').getAttribute('style')).toContain('rgb(0, 255, 0)')
    await button(tab, 'Save').click()

    await chat.upload(button(tab, 'Choose a picture…'), 'notes.png', 'Not a picture')
    await chat.announced('notes.png is not a picture')
    await chat.upload(button(tab, 'Choose a picture…'), 'her.png', pngWith())
    await page.locator('.pc-mark img[src^="data:image/png"]').waitFor({ state: 'attached' })
    await tab.getByRole('switch', { name: 'Mark by the composer' }).click()
    await page.locator('.pc-mark').waitFor({ state: 'detached' })
    expect((await dsh.action('appearance')).result.light.colour).toBe('#00ff00')
    await page.keyboard.press('Escape')
    await dsh.action('appearance.set', { show: ['mark'] })
  })

  test("dsh 0.2's list of plugins has her icon, and a page with her status and history", async ({ skip }) => {
    skip((await dsh.action('doctor')).result.host.startsWith('0.1'))
    await dsh.action('persona.set', { key: 'name', value: 'Mika' })
    await button(page, 'Plugins').click()
    await page
      .getByRole('button', { name: /dsh-persona-core/ })
      .first()
      .click()
    const detail = page.locator('[data-plugin-detail]')
    await detail.locator('img[src^="data:image/svg"]').first().waitFor()
    await detail.getByRole('heading', { name: 'Mika' }).waitFor()
    await button(detail, 'Undo').first().waitFor()
  })

  test('without the settings and emotion layers the mark is whole, and fits a dark phone in Japanese', async () => {
    for (const layer of ['settings', 'emotion']) await dsh.setRow(layer, { disabled: true })
    await using phone = await openChat(dsh, { phone: true, dark: true, language: 'ja' })
    await phone.page.locator('.pc-mark').click()
    await phone.page.getByRole('switch', { name: '人前モード' }).waitFor()
    const { x, width } = await phone.page.locator('.pc-popover').boundingBox()
    expect([x >= 0, x + width <= 390]).toEqual([true, true])
    expect(await accessibilityFaults(phone.page)).toEqual([])
  })
})
