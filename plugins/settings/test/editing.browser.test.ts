import schema from '@persona-core/schema/persona.schema.json' with { type: 'json' }
import { expect, test } from 'vitest'
import { CARD } from './cards.ts'
import { button, describePage, MARKUP, unfold } from './page.ts'

const FILE = '# my note\nname: Mika # stays\nvoice:\n  politeness: casual\n'

describePage('making her your own', (open) => {
  const file = () => open.dsh.read('persona.yaml')
  const overviewShown = () => open.settings.page.getByRole('tabpanel', { name: 'Overview' }).waitFor()
  async function begin(label, text = FILE) {
    await open.dsh.write('persona.yaml', text)
    return open.visit(label)
  }

  test('first use leads to an interview, whose persona is shown before it is saved', async () => {
    const { dsh, settings } = open
    await button(await settings.tab('Overview'), 'Set her up').click()
    const tab = settings.page.getByRole('tabpanel', { name: 'Setup' })
    const before = await file()
    await tab.getByLabel('What should she call you?').fill('Kenji')
    await tab.getByLabel('What is her name?').fill('Noor')

    await tab.getByLabel('Describe her').fill('A retired pilot.')
    await settings.page.keyboard.press('Escape')
    await tab.waitFor({ state: 'detached' })
    await settings.open()
    await settings.tab('Setup')

    await button(tab, 'Write her').click()
    await tab.getByText('made from your answers alone').waitFor()
    await tab.getByText('A retired pilot.').first().waitFor()
    await button(tab, 'Back').click()
    dsh.model.background = JSON.stringify({ name: 'Noor', profile: { summary: 'Keeps bees.' } })
    await button(tab, 'Write her').click()
    await tab.getByText('Keeps bees.').first().waitFor()
    expect(await file()).toBe(before)

    await button(tab, 'Use this persona').click()
    await settings.page.getByRole('heading', { name: 'Noor' }).waitFor()
    await settings.announced('Noor is with you')
    const { request, cues } = await (await dsh.session()).say('Hello')
    expect(request.system).toContain('Keeps bees.')
    expect(cues).toContain('Kenji')
  })

  test('a starter replaces an edit made meanwhile only when asked twice', async () => {
    const tab = await begin('Setup')
    expect(await button(tab, /^Preview/).count()).toBe(4)
    await button(tab, /^Preview/)
      .nth(1)
      .click()
    await button(tab, 'Back').waitFor()
    const name = await tab.getByRole('heading').first().textContent()
    await tab.getByRole('region', { name: 'What will change' }).locator('del', { hasText: 'Mika' }).waitFor()
    await open.dsh.write('persona.yaml', 'name: Meanwhile\n')

    await button(tab, 'Use this persona').click()
    await open.settings.announced('changed elsewhere')
    expect(await file()).toBe('name: Meanwhile\n')
    await button(tab, 'Use this persona').click()
    await overviewShown()
    expect(await file()).toContain(`name: ${name}`)
  })

  test('a card is shown before it is saved, and any other file is refused', async () => {
    const tab = await begin('Setup')
    await open.settings.upload(button(tab, 'Choose file…'), 'notes.json', '[1, 2]')
    await open.settings.announced('Nothing was imported')
    await open.settings.upload(button(tab, 'Choose file…'), 'aoi.json', JSON.stringify(CARD))
    await tab
      .getByRole('list', { name: 'Left out, and why' })
      .getByText(/creator_notes/)
      .waitFor()
    await tab.getByText('Details on demand: 1').waitFor()
    await tab.locator('summary', { hasText: /about \d+ tokens/ }).waitFor()
    expect(await file()).toBe(FILE)
    await button(tab, 'Use this persona').click()
    await overviewShown()
    expect(await file()).toContain('name: Aoi # stays')
  })

  test('the form previews the exact prompt, keeps a draft across tabs, and saves with comments', async () => {
    let tab = await begin('Persona')
    await tab.getByLabel('Instructions').fill('Lead with the answer.')
    await unfold(tab, 'Voice')
    await tab.getByLabel('Politeness').selectOption('polite')
    await unfold(tab, 'Banned phrases')
    await button(tab, 'Add: Banned phrases').click()
    await tab.getByLabel('Phrase', { exact: true }).fill('delve')
    await tab.getByLabel('What she says instead').fill('dig')

    tab = await open.visit('Persona')
    await tab.getByText('Unsaved changes').waitFor()
    await unfold(tab, 'What the model is told')
    const preview = tab.getByRole('figure', { name: 'What the model is told' })
    await preview.getByText('Lead with the answer.').waitFor()
    const previewed = await preview.textContent()
    expect(await file()).toBe(FILE)

    await button(tab, 'Save').click()
    await open.settings.announced('Saved')
    expect(await file()).toMatch(/# my note\nname: Mika # stays\n.*polite.*phrase: delve\s+replacement: dig/s)
    await tab.getByText('Unsaved changes').waitFor({ state: 'detached' })
    const { request } = await (await open.dsh.session()).say('Hello')
    expect(request.system).toContain(previewed)
  })

  test('an error shows at its field, or by its line, and is not saved', async () => {
    const tab = await begin('Persona')
    await tab.getByLabel('Language', { exact: true }).fill('not a code')
    await tab.locator('.pc-field:has([aria-invalid=true])').getByText('must be a language code').waitFor()
    await button(tab, 'Save').click()
    await open.settings.announced('Nothing was saved')
    await button(tab, 'Discard').click()

    await button(tab, 'YAML').click()
    const yaml = tab.getByLabel('persona.yaml')
    await yaml.waitFor()
    expect((await yaml.locator('.cm-line').allTextContents()).join('\n')).toBe(FILE)
    await tab.locator('.cm-lineNumbers').getByText('4').waitFor()
    await yaml.fill(FILE.replace('casual', 'rude'))
    await tab.getByText(/Line 4: voice.politeness: must be one of/).waitFor()
    expect(await file()).toBe(FILE)

    await yaml.fill(`${FILE}# typed as YAML\nhumor: dry\n`)
    await button(tab, 'Form').click()
    await tab.getByLabel('Humour').fill('drier')
    await button(tab, 'Save').click()
    await expect.poll(file).toBe(`${FILE}# typed as YAML\nhumor: drier\n`)
  })

  test('an edit made meanwhile is shown, and overwritten only on request', async () => {
    const tab = await begin('Persona')
    await tab.getByLabel('Humour').fill('mine')
    const theirs = `${FILE}emotions: by hand\n`
    await open.dsh.write('persona.yaml', theirs)
    await button(tab, 'Save').click()
    await tab.getByRole('alert').getByText('by hand').waitFor()
    expect(await file()).toBe(theirs)

    await button(tab, 'Overwrite with mine').click()
    await expect.poll(file).toBe(`${FILE}humor: mine\n`)
  })

  test('the form has every field of the file, each with a worded label', async () => {
    const lists =
      'relationship: { stages: [{ name: a, threshold: 0 }] }\ndetails: [{ keywords: [a], text: b }]\nexamples: [{ user: a, reply: b }]\nlearned: [{ emoji: false }]\n'
    const tab = await begin('Persona', FILE + lists)
    const form = tab.locator('.pc-stack').first()
    const folded = form.locator('details:not([open]) > summary')
    await folded.first().waitFor()
    const fields = form.locator('> .pc-field, > details').filter({ hasNotText: 'What the model is told' })
    expect(await fields.count()).toBe(
      Object.keys(schema.properties).filter((key) => key !== 'version').length,
    )
    while ((await folded.count()) > 0) await folded.first().dispatchEvent('click')

    const labels = await form.locator('label').allTextContents()
    expect(labels.length).toBeGreaterThan(70)
    expect(labels.filter((label) => /^[a-z]/.test(label))).toEqual([])
  })

  test('reply style is overridden for a workspace and a session, and the page says what is in force', async () => {
    const session = await open.dsh.session()
    await session.say('Hello')
    const tab = await begin('Persona', `${FILE}reply: { length: long, lists: false }\n`)
    const places = tab.getByRole('region', { name: 'Reply style by place' }).locator('details')
    const [workspace, ours] = [places.first(), places.last()]

    await unfold(workspace, 'In force: Length Long')
    await workspace.getByLabel('Length').selectOption('short')
    await unfold(ours, 'In force: Length Short')
    await ours.getByLabel('Bullet lists').selectOption('true')
    await ours.getByText('In force: Length Short · Bullet lists Yes').waitFor()
    await workspace.getByText('In force: Length Short · Bullet lists No').waitFor()
    expect((await session.say('Again')).request.messages.at(-1).text).toMatch(/short|brief/i)
  })

  test('history shows who changed what, as text, and undoes it', async () => {
    await open.dsh.write('persona.yaml', FILE)
    await (await open.dsh.session()).command(`/persona set name=${MARKUP}`)
    const tab = await open.visit('History')
    const latest = tab.getByRole('listitem').filter({ hasText: 'Command' })
    expect(await latest.locator('del').textContent()).toBe('Mika')
    expect(await latest.locator('ins').textContent()).toBe(MARKUP)
    await tab.getByText('Edited by hand').first().waitFor()

    await button(latest, 'Undo').dblclick({ delay: 150 })
    await button(latest, 'Undone').waitFor()
    expect(await file()).toBe(FILE)
  })

  test('a broken file is set aside by a reset, and a snapshot brings her back', async () => {
    let tab = await begin('History')
    await tab.getByLabel('Snapshot name').fill('good days')
    await button(tab, 'Save snapshot').click()
    await button(tab, 'Restore: good days').waitFor()

    await (await begin('Persona', 'name: [oops')).getByText('last good persona (Mika)').waitFor()
    tab = await open.visit('History')
    await button(tab, 'Reset').click()
    const dialog = open.settings.dialog('Back to the default persona')
    await dialog.locator('ins', { hasText: 'Wren' }).waitFor()
    await button(dialog, 'Reset').click()
    await open.settings.announced(/kept as persona\.broken/)

    await button(tab, 'Restore: good days').click()
    await expect.poll(file).toBe(FILE)
  })

  test('a proposal that the host could not ask about waits on the page', async () => {
    open.dsh.approval = 'unavailable'
    const update = { tools: [{ name: 'persona_update', args: { key: 'user.name', value: 'Sam' } }] }
    await (await open.dsh.session()).say('Call me Sam', { reply: update })
    await button(await open.visit('Overview'), 'Review').click()
    expect(await file()).not.toContain('Sam')
    await button(open.settings.page, 'Apply').click()
    await expect.poll(file).toContain('name: Sam')
  })

  test('moving in: notes are shown before they are saved, and pasted ones outlive Escape', async () => {
    const { dsh, settings } = open
    const tab = await begin('Setup')
    await unfold(tab, 'Paste notes')
    await tab
      .getByLabel('Notes', { exact: true })
      .fill(`# Me\n- Has a cat.\n- Always be brief.\n- Skips \`${MARKUP}\``)
    await settings.page.keyboard.press('Escape')
    await tab.waitFor({ state: 'detached' })
    await settings.open()
    await settings.tab('Setup')
    await button(tab, 'Show the items').click()
    await tab.getByRole('listitem').filter({ hasText: MARKUP }).getByText('Skip', { exact: true }).click()
    await settings.screenshot('notes')
    await button(tab, 'Import 2 items').dblclick()
    await settings.announced('Imported 1 fact and 1 rule.')

    await settings.upload(button(tab, 'Choose file…'), 'CLAUDE.md', '- Use pnpm.\n- Has a cat.')
    await tab.getByText('Already known').waitFor()
    expect(await button(tab, 'Import 1 item').isDisabled()).toBe(true)
    await button(tab, 'Back').click()
    expect(await dsh.read('memory/memories.jsonl')).not.toMatch(/pnpm|onerror/)
  })

  test('moving in: a catch-up shows its cost, starts on a click, and can be stopped', async () => {
    const { dsh, settings } = open
    // While she is off, a session holds no trace of her, as if she were not installed.
    await dsh.action('off', { scope: 'everywhere' })
    await dsh.advance({ days: -30 })
    await (await dsh.session()).say('I keep bees.')
    await dsh.advance({ days: 30 })
    await dsh.action('on', { scope: 'everywhere' })
    dsh.model.background = { hang: true }

    const tab = await begin('Setup')
    await button(tab, 'See what she could read').click()
    await tab.getByText('In all: 1 session').waitFor()
    await settings.screenshot('catch-up')
    await tab.getByRole('switch').click()
    expect(await button(tab, 'Start catching up').isDisabled()).toBe(true)
    await tab.getByRole('switch').click()
    await button(tab, 'Start catching up').dblclick()
    await tab.getByText('0 of 1 turns read. It is running').waitFor()
    await settings.screenshot('catch-up-running')
    await button(tab, 'Stop').click()
    await tab.getByText('It was stopped').waitFor()
  })
})
