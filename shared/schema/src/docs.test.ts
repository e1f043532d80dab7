import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { parsePersona } from './file/parse.ts'
import { PersonaSchema } from './persona.ts'
import { formatProblem } from './problem.ts'
import { VoiceRulesSchema } from './voice-rules.ts'

const page = readFileSync(new URL('../../../docs/persona-file.md', import.meta.url), 'utf8')
const examples = [...page.matchAll(/```yaml\n([^`]*)```(?:\s+```text\n([^`]*)\n```)?/g)]

it('documents examples that give exactly the problems shown below them, or none', () => {
  expect(examples.length).toBeGreaterThan(5)
  for (const [, yaml, shown = ''] of examples) {
    const { errors, warnings } = parsePersona(yaml)
    expect([...errors, ...warnings].map(formatProblem).join('\n')).toBe(shown)
  }
})

it('documents every key', () => {
  const keys = Object.keys({ ...PersonaSchema.entries, ...VoiceRulesSchema.entries })
  expect(keys.filter((key) => !page.includes(`\`${key}\``))).toEqual([])
})
