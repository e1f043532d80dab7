import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { scratchDir } from '@persona-core/testkit'
import { accessibilityFaults, openSettings } from '@persona-core/testkit/browser'
import { expect, test } from 'vitest'
import { button, describePage, MARKUP, unfold } from './page.ts'

describePage('the section', (open) => {
  test('Overview starts empty, then shows the relationship and what it has cost', async () => {
    const { dsh } = open
    await (await open.visit('Overview')).getByText('Nothing to draw yet').waitFor()
    const session = await dsh.session()
    await session.say('Thanks, that really helped.')
    await expect.poll(async () => (await session.status()).relationship.closeness).toBeGreaterThan(0)
    const { closeness } = (await session.status()).relationship

    const tab = await open.visit('Overview')
    await tab
      .getByRole('figure', { name: 'Over time' })
      .getByText(`Closeness ${closeness.toFixed(2)}`)
      .waitFor()
    const [, tokens] = /about (\d+) tokens/.exec(await session.command('/persona preview'))
    await tab
      .getByRole('region', { name: 'Tokens' })
      .getByText(Number(tokens).toLocaleString('en'), { exact: true })
      .first()
      .waitFor()
  })

  test('the switches turn her off, make her discreet, and mark a workspace', async () => {
    const session = await open.dsh.session()
    const tab = await open.visit('Overview')
    await unfold(tab, 'By workspace')
    for (const [name, state] of [
      ['Persona on', { off: 'everywhere' }],
      ['Discreet mode', { discreet: true }],
      ['On: ', { off: 'workspace' }],
      ['Confidential: ', { confidential: true }],
    ]) {
      const toggle = (checked) => tab.getByRole('switch', { name, checked })
      const was = await toggle().isChecked()
      await toggle(was).click()
      await toggle(!was).waitFor()
      expect(await session.status()).toMatchObject(state)
      await toggle(!was).click()
      await toggle(was).waitFor()
    }
    expect(await session.status()).toMatchObject({ off: null, discreet: false, confidential: false })
  })

  test('discreet mode covers every tab until it is revealed, and the page follows the command and the timer', async () => {
    const { dsh, settings } = open
    const session = await dsh.session()
    await session.command('/persona set user.bio=Lives in Oslo.')
    const overview = await open.visit('Overview')
    const toggle = (checked) => overview.getByRole('switch', { name: 'Discreet mode', checked })
    await session.command('/persona discreet 30m')
    await toggle(true).waitFor()

    for (const label of await settings.tabLabels()) {
      const tab = await settings.tab(label)
      await button(tab, 'Reveal').waitFor()
      expect(await tab.innerHTML(), label).not.toContain('Oslo')
    }
    const history = await settings.tab('History')
    await button(history, 'Reveal').click()
    await history.getByText('Lives in Oslo.').first().waitFor()
    await settings.tab('Overview')
    await button(await settings.tab('History'), 'Reveal').waitFor()

    await settings.tab('Overview')
    await dsh.advance({ minutes: 31 })
    await toggle(false).waitFor()
  })

  test('a layer that is switched off says so, with the lines that bring it back', async () => {
    await open.dsh.setRow('prompt', { disabled: true })
    const tab = await open.visit('Overview')
    await tab.getByText('prompt · Off').waitFor()
    await unfold(tab, 'Switch a layer')
    await button(tab, 'prompt').click()
    expect(await tab.locator('pre').textContent()).toContain('- id: persona-core-prompt\n  disabled: false')
    await open.dsh.setRow('prompt', { disabled: false })
  })

  test("stored text is shown as text, and so are doctor's warnings", async () => {
    const text = JSON.stringify(MARKUP)
    await open.dsh.write(
      'persona.yaml',
      `name: ${text}\nprofile: { summary: ${text} }\nvalues: [${text}]\nhumour: x\n`,
    )
    await (await open.visit('Overview'))
      .getByRole('region', { name: 'Health' })
      .getByText(/humour.*humor/)
      .waitFor()
    for (const label of ['Overview', 'Persona', 'History']) {
      const tab = await open.visit(label)
      if (label === 'Persona') await unfold(tab, 'What the model is told')
      await tab.getByText(MARKUP).first().waitFor()
      expect(await tab.locator('img, b').count()).toBe(0)
    }
  })

  test('a backup brings back everything that erasing took, while dsh runs', async () => {
    const { dsh, settings } = open
    await dsh.write('persona.yaml', 'name: Mika\n')
    await dsh.write('absent-layer/state.json', '{"kept":true}')
    const session = await dsh.session()
    const before = await session.status()
    const tab = await open.visit('Data')
    const backup = await settings.download(button(tab, 'Download backup'))

    await button(tab, 'Erase everything').click()
    await button(settings.dialog('Erase everything'), 'Erase everything').click()
    await settings.announced('session logs')
    expect(existsSync(join(dsh.dataDir, 'absent-layer/state.json'))).toBe(false)
    expect(await session.status()).toMatchObject({ name: 'Wren', relationship: { closeness: 0 } })

    await settings.upload(button(tab, 'Choose backup…'), backup.name, backup.content.subarray(0, -9))
    await settings.announced('damaged')
    await settings.upload(button(tab, 'Choose backup…'), backup.name, backup.content)
    await button(settings.dialog('Restore a backup'), 'Restore').click()
    await settings.announced('restored')
    expect(await session.status()).toMatchObject({
      name: 'Mika',
      relationship: before.relationship,
      warnings: [],
    })
    expect(await dsh.read('absent-layer/state.json')).toBe('{"kept":true}')
    expect((await session.say('Hello')).request.system).toContain('Mika')
  })

  test('a merge shows its changes, and takes from the other persona only what is chosen', async () => {
    const { dsh, settings } = open
    const session = await dsh.session()
    await dsh.write(
      'persona.yaml',
      `name: Mika\nhumor: ${JSON.stringify(MARKUP)}\nboundaries: [No politics.]\n`,
    )
    await session.command('/persona remember --everywhere I keep bees.')
    const tab = await open.visit('Data')
    const backup = await settings.download(button(tab, 'Download backup'))
    await session.command('/persona erase everything --yes')
    await dsh.write('persona.yaml', 'name: Rin\nhumor: silly\nboundaries: [No sport.]\n')

    const dialog = settings.dialog('Merge another machine')
    await settings.upload(button(tab, 'Merge a backup…'), backup.name, backup.content)
    await dialog.getByText('New memories: 1').waitFor()
    await dialog.getByText(MARKUP).waitFor()
    await button(dialog, 'The backup').first().click()
    await button(dialog, 'Both').click()
    expect(await accessibilityFaults(settings.page)).toEqual([])
    await settings.page.keyboard.press('Escape')
    await dialog.waitFor({ state: 'detached' })
    expect(await session.command('/persona memories')).not.toContain('bees')

    await settings.upload(button(tab, 'Merge a backup…'), backup.name, backup.content)
    await button(dialog, 'Merge').dblclick()
    await settings.announced('merged')
    expect(await session.command('/persona memories')).toContain('bees')
    expect(await dsh.read('persona.yaml')).toMatch(/Mika.*silly.*No sport.*No politics/s)
  })

  test('erasing everything keeps the privacy switches, unless that is switched off', async () => {
    const session = await open.dsh.session()
    await session.command('/persona confidential on')
    const tab = await open.visit('Data')
    const keep = tab.getByRole('switch', { name: 'Keep the privacy switches' })
    for (const confidential of [true, false]) {
      if (!confidential) await keep.click()
      await button(tab, 'Erase everything').click()
      const dialog = open.settings.dialog('Erase everything')
      await button(dialog, 'Erase everything').dblclick()
      await dialog.waitFor({ state: 'detached' })
      expect(await session.status()).toMatchObject({ confidential })
    }
    expect(await keep.getAttribute('aria-checked')).toBe('true')
  })

  test('erasing one workspace leaves the others', async () => {
    const { dsh, settings } = open
    const [gone, kept] = [scratchDir('gone'), scratchDir('kept')]
    for (const cwd of [gone, kept])
      await (await dsh.session({ cwd })).command('/persona style workspace length=short')
    const tab = await open.visit('Data')
    await tab.getByLabel('One workspace').selectOption(gone)
    await button(tab, 'Erase workspace').click()
    await button(settings.dialog('Erase workspace'), 'Erase workspace').click()
    await settings.announced('Erased')

    const styles = await dsh.read('settings/reply-style.json')
    expect(styles).not.toContain(basename(gone))
    expect(styles).toContain(basename(kept))
  })

  test('two folders are linked and unlinked, and a double click opens the question once', async () => {
    const { dsh, settings } = open
    const [first, second] = [scratchDir('first'), scratchDir('second')]
    for (const cwd of [first, second]) await (await dsh.session({ cwd })).say('Hello')
    const tab = await open.visit('Workspaces')
    await button(tab, `Link… ${first}`).click()
    const linking = settings.dialog('Link a folder')
    await linking.getByLabel('Path of the folder').fill(join(first, 'typo'))
    await linking
      .getByLabel('Path of the folder')
      .dispatchEvent('keydown', { key: 'Escape', isComposing: true })
    await button(linking, 'Link').click()
    await linking.getByRole('alert').getByText('typo').waitFor()
    await linking.getByRole('combobox').selectOption(second)
    await button(linking, 'Link').click()

    await button(tab, /^Unlink: /).dblclick()
    await button(settings.dialog('Unlink this folder?'), 'Unlink').click()
    await settings.announced('Unlinked')
    expect((await dsh.action('workspaces')).result.flatMap(({ linked }) => linked)).toEqual([])
  })

  test('a lost connection is one message, which goes when dsh answers again', async () => {
    const { page } = open.settings
    const tab = await open.visit('Overview')
    await page.route(/persona-core\/act/, (route) => route.abort())
    await tab.getByRole('switch', { name: 'Persona on' }).click()
    await open.settings.announced('dsh did not answer')
    expect(await page.getByText('dsh did not answer').count()).toBe(1)

    await page.unroute(/persona-core\/act/)
    await page.getByText('dsh did not answer').waitFor({ state: 'detached' })
  })

  test('the keyboard moves between tabs, stays in a dialog, and comes back from it', async () => {
    const { settings } = open
    const { keyboard } = settings.page
    const focused = () => settings.page.locator(':focus').textContent()
    await settings.tab('Overview')
    await keyboard.press('ArrowRight')
    await expect.poll(focused).toBe('Emotion')
    await keyboard.press('End')
    await expect.poll(focused).toBe('Humanity')
    await button(settings.page, 'Manage her data').press('Enter')
    await keyboard.press('Tab')
    await expect.poll(focused).toBe('Workspaces')
    await keyboard.press('ArrowLeft')
    await expect.poll(focused).toBe('Data')

    await button(settings.page, 'Erase everything').press('Enter')
    await expect.poll(focused).toBe('Cancel')
    await keyboard.press('Tab')
    await keyboard.press('Tab')
    expect(await focused()).toBe('Cancel')
    await keyboard.press('Escape')
    await settings.dialog('Erase everything').waitFor({ state: 'detached' })
    await expect.poll(focused).toBe('Erase everything')
  })

  test("every tab fits a phone in the browser's language, and passes axe", async () => {
    await using phone = await openSettings(open.dsh, { phone: true, dark: true, language: 'ja' })
    const labels = await phone.tabLabels()
    expect(labels.filter((label) => /[a-z]/i.test(label))).toEqual([])
    for (const label of labels) {
      const tab = await phone.tab(label)
      const { room, needed } = await tab.evaluate((panel) => ({
        room: panel.clientWidth,
        needed: panel.scrollWidth,
      }))
      expect.soft(await accessibilityFaults(phone.page), label).toEqual([])
      expect(room, label).toBeGreaterThan(320)
      expect(needed, label).toBeLessThanOrEqual(room)
      expect(await tab.ariaSnapshot(), label).not.toMatch(
        /- (button|textbox|combobox|switch|slider|searchbox)(:| \[|$)/m,
      )
    }

    await phone.page.getByLabel('このセクションの言語').selectOption('zh')
    await (await phone.tab('数据')).getByText('下载备份').waitFor()
    // Another browser half, with its own copy of the kit.
    await (await phone.tab('情绪')).getByText('心情').first().waitFor()
  })

  test('no tab shows her past, even the part that she may tell', async () => {
    const { dsh, settings } = open
    await dsh.write('persona.yaml', 'name: Mika\nwound: { outline: An old hurt. }\n')
    dsh.model.background = JSON.stringify({ layers: Array(4).fill({ text: 'SECRET' }) })
    const session = await dsh.session()
    await session.say('Hello')
    await session.command('/persona backstory regenerate')
    const { story, ...rest } = JSON.parse(await dsh.read('backstory.json'))
    await dsh.write('backstory.json', JSON.stringify({ ...rest, story: { ...story, unlocked: 4 } }))
    expect((await session.status()).prompt.backstory.unlocked).toBe(4)

    for (const label of await settings.tabLabels()) {
      const tab = await open.visit(label)
      for (const summary of await tab.locator('summary').elementHandles())
        await summary.dispatchEvent('click')
      expect(await tab.textContent(), label).not.toContain('SECRET')
    }
  })

  test('a call from a foreign Origin is refused, and a malformed one is answered with its fault', async () => {
    const { dsh, settings } = open
    const [seen] = await Promise.all([
      settings.page.waitForRequest(/persona-core\/act/),
      open.visit('Overview'),
    ])
    const call = (origin, payload) =>
      settings.page.request.post(seen.url(), {
        headers: { origin },
        data: { ...seen.postDataJSON(), payload },
      })
    const own = new URL(dsh.url).origin
    const rename = { name: 'persona.set', input: { key: 'name', value: 'Renamed' } }

    expect((await call('https://foreign.example', rename)).status()).toBe(403)
    expect(await dsh.read('persona.yaml')).not.toContain('Renamed')
    for (const payload of [
      null,
      { name: 'no.such.action' },
      { name: 'data.erase', input: { scope: 7, confirmed: true } },
    ]) {
      expect((await (await call(own, payload)).json()).result.value).toEqual({ error: expect.any(String) })
    }
    expect((await call(own, rename)).status()).toBe(200)
    expect(await dsh.read('persona.yaml')).toContain('Renamed')
  })

  test('a layer takes its tab with it, and a tab without the section does no harm', async () => {
    const { dsh } = open
    await dsh.setRow('emotion', { disabled: true })
    await using settings = await openSettings(dsh)
    const { page } = settings
    expect(await settings.tabLabels()).not.toContain('Emotion')

    await dsh.setRow('emotion', { disabled: false })
    await dsh.setRow('settings', { disabled: true })
    await page.reload()
    await settings.open('General')
    expect(await button(page, 'Persona').count()).toBe(0)
  })
})
