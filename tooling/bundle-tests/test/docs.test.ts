import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'

const root = join(import.meta.dirname, '../../..')
const pages = globSync(['README*.md', 'docs/*.md', '{plugins,shared,tooling}/*/README.md'], { cwd: root })
const read = (page) => readFileSync(join(root, page), 'utf8')

function anchorsOf(page) {
  const headings = [...read(page).matchAll(/^#+ (.+)$/gm)]
  return headings.map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  )
}

it.each(pages)('every link in %s leads somewhere', (page) => {
  const prose = read(page).replace(/```.*?```|`[^`\n]*`/gs, '')
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

it('installs our packages only from a file or git, and the same way in every language', () => {
  const installs = (page) => read(page).match(/^dsh plugin .* add .*$/gm) ?? []
  expect(installs('README.md')).toHaveLength(3)
  for (const page of ['README.ja.md', 'README.zh.md']) expect(installs(page)).toEqual(installs('README.md'))
  for (const line of pages.flatMap(installs)) expect(line).toMatch(/(?:\.tgz|"git\+file:.*"|"\$url")$/)
})
