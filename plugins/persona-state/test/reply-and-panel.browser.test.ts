import { start, waitFor } from '@persona-core/testkit'
import { accessibilityFaults, describeInBrowser, openChat, WEB } from '@persona-core/testkit/browser'
import { afterAll, beforeAll, expect, test } from 'vitest'

const CAT = 'The user has a cat called <b>Miso</b>.'
const PERSONA = 'name: Rin\nlanguage: en\n'

describeInBrowser('under a reply and in the sidebar', () => {
  let dsh: Awaited<ReturnType<typeof start>>
  let chat: Awaited<ReturnType<typeof openChat>>
  let page: (typeof chat)['page']
  const button = (name) => page.getByRole('button', { name })
  const panelEntry = () => button('Her desk')
  const remember = (fields) => dsh.action('memory.save', { importance: 3, workspace: null, ...fields })
  const memories = async () => (await dsh.action('memory.list')).result.memories

  beforeAll(async () => {
    dsh = await start({ ...WEB, bundle: true, persona: PERSONA })
    await remember({ text: CAT, kind: 'user' })
    chat = await openChat(dsh)
    page = chat.page
  })
  afterAll(async () => {
    await using _dsh = dsh
    await using _chat = chat
  })

  test('a memory is corrected and forgotten with undo, and a proposal accepted, from the keyboard', async () => {
    dsh.approval = 'unavailable'
    const steps = [{ tools: [{ name: 'persona_update', args: { key: 'user.name', value: 'Kenji' } }] }]
    dsh.model.conversation = () => steps.shift() ?? 'She is called Miso.'
    await chat.send('What is my cat called?')
    const line = page.locator('.pc-reply :is(summary, button)').filter({ hasText: 'Recalled 1 memory' })
    await line.filter({ hasText: 'Proposes a change' }).waitFor()
    expect(await page.getByText(CAT).count()).toBe(0)

    await line.press('Enter')
    await page.getByText(CAT).waitFor()
    expect(await accessibilityFaults(page)).toEqual([])

    await button(/^Correct:/).press('Enter')
    await page.locator('.pc-notes textarea:focus').fill('The user has a cat called Mochi.')
    await button('Save').press('Enter')
    await button(/^Undo: .*Mochi/).waitFor()
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await button(/^Forget: .*Miso/).press('Enter')
    await page.getByText('erased for good in a few seconds').waitFor()
    await button(/^Undo:/).press('Enter')
    await button(/^Forget:/).waitFor()
    expect((await memories()).map(({ text, withheldAt }) => [text, withheldAt])).toEqual([[CAT, undefined]])

    await button(/^Accept:/).press('Enter')
    await waitFor(async () => (await dsh.read('persona.yaml')).includes('Kenji'))

    await dsh.action('discreet', { on: true })
    await page.locator('.pc-reply').waitFor({ state: 'detached' })
    await dsh.action('discreet', { on: false })
    await line.waitFor()
  })

  test('the panel follows the host, changes a session in place, opens it, and can be hidden', async () => {
    const [empty, archived] = [await dsh.session(), await dsh.session()]
    await archived.subagent('spawn', 'Look around.')
    await dsh.evaluate((ctx, id) => ctx.get('workspaceRegistry').archiveSession(id), archived.id)
    await panelEntry().click()
    await page.getByText('Nothing for today').waitFor()
    await remember({ text: 'Renew the certificate.', kind: 'plan', remind: true })
    await page.getByRole('heading', { name: 'Due' }).waitFor()
    await page.getByText('1 empty session').waitFor()

    const row = page.locator('.pc-sessions > li')
    await waitFor(async () => (await row.count()) === 1)
    await row.getByRole('button', { name: /^Style/ }).click()
    await row.getByLabel('Length').selectOption('short')
    await row.getByRole('switch', { checked: true }).press('Space')
    await row.getByRole('switch', { checked: false }).waitFor()
    const { sessions } = (await dsh.action('style.read')).result
    const [sessionId] = Object.keys(sessions)
    expect(sessions).toEqual({ [sessionId]: { length: 'short' } })
    expect((await dsh.action('status', {}, { sessionId })).result.off).toBe('session')
    expect((await empty.status()).off).toBeNull()
    expect(await accessibilityFaults(page)).toEqual([])

    await page.getByRole('switch', { name: 'Discreet mode' }).click()
    await page.getByText('Renew the certificate.').waitFor({ state: 'detached' })

    await row.locator('.pc-session-title').click()
    await row.waitFor({ state: 'detached' })
    await page.getByText('She is called Miso.').waitFor()
    await dsh.action('appearance.set', { hide: ['panel'] })
    await panelEntry().waitFor({ state: 'detached' })
  })
})
