import { expect, it } from 'vitest'
import { parseSkillFile, renderSkillFile } from './skill-file.ts'

const CLEAN = '---\nname: release\ndescription: Use when releasing.\n---\n\nRun it.\nCheck it.\n'

it.for([
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['blank lines at the top', `\n\n${CLEAN}`],
  ['spaces after the fences', CLEAN.replaceAll('---', '---  ')],
  ['no last line end', CLEAN.trim()],
])('reads a file with %s as the clean one', ([, text]) => {
  expect(parseSkillFile(text, 'release')).toEqual({
    frontMatter: { name: 'release', description: 'Use when releasing.' },
    instructions: 'Run it.\nCheck it.',
  })
})

it.for([
  ['', 'line 1: the file must begin with ---'],
  ['# Release\n', 'line 1: the file must begin with ---'],
  ['---\nname: release\n', 'line 1: the front matter that begins here needs a closing ---'],
  ['---\n---\nRun it.', 'line 2: expected the lines'],
  [CLEAN.replace('Use when', 'Use: when'), /^line 3: .*in quotes/],
  [CLEAN.replace('name: release', 'name: Release'), 'line 2: name must be lowercase'],
  [
    `\n${CLEAN.replace('name: release', 'name: deploy')}`,
    'line 3: name must be that of its folder, "release"',
  ],
  [CLEAN.replace(/description.*\n/, ''), 'line 1: description is missing'],
  [CLEAN.replace('.\n---', '.\nuser-invocable: maybe\n---'), 'line 4: user-invocable must be true or false'],
  [CLEAN.replace('name: ', 'name:\u00a0'), 'line 2: a key needs a plain colon'],
  [CLEAN.replace('description: ', 'description：'), 'line 3: a key needs a plain colon'],
  [CLEAN.replace(/Run.*/s, ''), 'line 4: no instructions'],
])('names the line at fault in %j', ([text, message]) => {
  expect(() => parseSkillFile(text, 'release')).toThrow(message)
})

it('writes any description so that it reads back, and keeps keys that it does not know', () => {
  const file = {
    frontMatter: { name: 'release', description: 'Use when: "x" # y\n---\nname: other', license: 'MIT' },
    instructions: 'Run it.\n\n---\n\nDone.',
  }
  expect(parseSkillFile(renderSkillFile(file), 'release')).toEqual(file)
})
