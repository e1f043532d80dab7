import { expect, it } from 'vitest'
import { personaFromSoul } from './soul.ts'

const SOUL = {
  enabled: true,
  nickname: '小明',
  occupation: '后端',
  bio: '',
  style: 'humorous',
  language: 'zh',
  customInstructions: '先给结论。',
}
const never = () => undefined

it('lays the settings over her, and adds nothing twice', () => {
  const { persona, leftOut } = personaFromSoul(SOUL, { name: 'Rin', instructions: 'Mine.' }, never)
  expect(persona).toEqual({
    name: 'Rin',
    language: 'zh',
    user: { name: '小明', occupation: '后端' },
    voice: { style: 'humorous' },
    instructions: 'Mine.\n先给结论。',
  })
  expect(leftOut).toEqual([])
  expect(personaFromSoul(SOUL, persona, never).persona).toEqual(persona)
})

it('does not relabel rules written in another language, and says what it left', () => {
  const { persona, leftOut } = personaFromSoul(
    { ...SOUL, theme: 'dark' },
    { name: '凛', language: 'ja' },
    never,
  )
  expect(persona.language).toBe('ja')
  expect(leftOut).toEqual(['theme', expect.stringContaining('language')])
})
