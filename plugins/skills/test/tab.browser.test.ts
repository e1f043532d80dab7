import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { start } from '@persona-core/testkit'
import { describeInBrowser, openSettings, WEB } from '@persona-core/testkit/browser'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { draft, learnRelease, listed, makeProject, RELEASE, running, skillFile } from './scenario.ts'

const MARKUP = '<b>Tell</b> the team.'

describeInBrowser('the Skills tab', () => {
  let dsh: Awaited<ReturnType<typeof start>>
  beforeAll(async () => {
    dsh = await start({ ...WEB, bundle: true, cwd: makeProject() })
  })
  afterAll(() => dsh.stop())

  test('accepts, edits, rolls back, disables, exports, moves and deletes a skill', async () => {
    await using settings = await openSettings(dsh)
    await (await settings.tab('Skills')).getByText('No skills yet').waitFor()
    await settings.tab('Overview')
    await learnRelease(dsh, await dsh.session())
    const tab = await settings.tab('Skills')
    const press = (name) => tab.getByRole('button', { name, exact: true }).click()
    async function confirm(name) {
      await press(name)
      await settings.dialog(`${name}: release`).getByRole('button', { name, exact: true }).click()
    }

    await tab.locator('ins', { hasText: RELEASE }).waitFor()
    await tab.getByText(/tokens in 1 model call/).waitFor()
    await settings.screenshot('skills-proposal')
    await tab.getByRole('button', { name: 'Accept: release' }).dblclick()
    await tab.getByText('Version 1 · Uses: 0').waitFor()

    await tab.getByText('Use when asked to release.').click()
    await press('Edit')
    await settings.page.keyboard.press('Escape')
    await press('Edit')
    const dialog = settings.dialog('Edit: release')
    const editor = dialog.getByLabel('SKILL.md')
    const original = await editor.inputValue()
    await editor.fill(original.replace('name: release', 'name: Release'))
    await dialog.getByRole('button', { name: 'Save' }).click()
    await dialog.getByText('line 2: name must be').waitFor()
    await editor.fill(`${original}${MARKUP}\n`)
    await settings.screenshot('skills-editor')
    await dialog.getByRole('button', { name: 'Save' }).click()
    await tab.getByText('Version 2 · by you · current').click()
    await tab.locator('ins', { hasText: MARKUP }).waitFor()
    await settings.screenshot('skills-versions')

    await tab.getByText('Version 1 · by her').click()
    await press('Roll back to version 1')
    await tab.getByText('Version 3 · rollback to 1 · current').waitFor()
    await tab.getByRole('switch', { name: 'Use release' }).click()
    await tab.getByText('0 in use').waitFor()

    await confirm('Export')
    await settings.announced('Wrote')
    expect(existsSync(join(dsh.cwd, '.agents/skills/release/SKILL.md'))).toBe(true)
    await confirm('Move')
    await tab.getByRole('heading', { name: 'Everywhere' }).waitFor()
    expect(await dsh.read('skills/release/SKILL.md')).toBe(original)

    await tab.getByText('Use when asked to release.').click()
    await confirm('Delete')
    await tab.getByText('No skills yet').waitFor()
  })

  test('shows a broken file and rejects a proposal, in Japanese and Chinese', async () => {
    await dsh.write('skills/deploy/SKILL.md', skillFile('other'))
    const session = await dsh.session()
    await session.say('Release it.', running(RELEASE))
    for (const [language, label, reject, rejected, fault] of [
      ['ja', 'スキル', '却下', '未採用', 'フォルダー名と同じ'],
      ['zh', '技能', '拒绝', '未采用', '必须与文件夹同名'],
    ]) {
      dsh.model.background = draft(RELEASE, { name: `ship-${language}` })
      await session.command('/persona skills learn')
      await listed(session, `ship-${language} (new`)
      await using settings = await openSettings(dsh, {
        language,
        dark: language === 'zh',
        phone: language === 'ja',
      })
      const tab = await settings.tab(label)
      await tab.getByText(fault).waitFor()
      await settings.screenshot(`skills-${language}`)
      await tab.getByRole('button', { name: `${reject}: ship-${language}` }).click()
      await tab
        .getByRole('listitem')
        .filter({ hasText: `ship-${language}` })
        .getByText(rejected)
        .waitFor()
    }
  })
})
