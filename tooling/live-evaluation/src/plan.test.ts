import { expect, it } from 'vitest'
import { planOf } from './plan.ts'
import { UsageError } from './provider.ts'

const plan = (line, env = {}) => planOf(line.split(' ').filter(Boolean), env)

it('plays every scenario on DeepSeek when its key is set', () => {
  const { provider, scenarios } = plan('--model flash', { DEEPSEEK_API_KEY: 'k' })
  expect(provider).toEqual({
    route: { provider: 'deepseek-official', model: 'flash' },
    patch: [],
    env: { DEEPSEEK_API_KEY: 'k' },
  })
  expect(scenarios).toEqual([
    'voice',
    'memory',
    'rules',
    'reminders',
    'skills',
    'accuracy',
    'goodbyes',
    'backstory',
  ])
})

it('plays only the chosen scenarios, each once', () => {
  const { scenarios } = plan('--model m --url http://127.0.0.1:1/v1 --only backstory,voice,voice')
  expect(scenarios).toEqual(['voice', 'backstory'])
})

it.each(['--url http://127.0.0.1:1/v1', '--provider openai'])(
  'gives %s its own key, through the environment alone',
  (flag) => {
    const { provider } = plan(`--model m ${flag}`, { LIVE_API_KEY: 'sk-live', DEEPSEEK_API_KEY: 'sk-other' })
    expect(provider.env).toEqual({ LIVE_API_KEY: 'sk-live' })
    expect(JSON.stringify(provider.patch)).not.toContain('sk-')
  },
)

it.each([
  ['', 'Name one with --model'],
  ['--model m', 'No provider is given'],
  ['--model m --provider openai', 'key for openai in LIVE_API_KEY'],
  ['--model m --url localhost:8080', 'must start with http'],
  ['--model m --url http://127.0.0.1:1 --provider openai', 'either --url or --provider'],
  ['--model m --max-tokens 9', 'goes with --url'],
  ['--model m --max-tokens many', 'whole number'],
  ['--model m --only vocie', 'no scenario "vocie"'],
  ['--modle m', '--modle'],
])('refuses %j, and says why', (line, reason) => {
  expect(() => plan(line)).toThrow(UsageError)
  expect(() => plan(line)).toThrow(reason)
})
