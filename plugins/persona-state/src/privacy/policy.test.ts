import { expect, it } from 'vitest'
import { refusal } from './policy.ts'

const OPEN = { workspace: '/own', gateOpen: true }

const decide = (question, { discreet = false, unreadable = false, ...setting } = {}) =>
  refusal(
    { to: { session: { workspace: setting.workspace ?? '/own' } }, ...question },
    {
      isDiscreet: () => discreet,
      isConfidential: (workspace) => workspace === '/client',
      appliesIn: (workspace, here) => workspace === here,
      areSwitchesUnreadable: () => unreadable,
      settingOf: () => ({ ...OPEN, ...setting }),
    },
  )

const PERSONAL = { personal: true }
const CLIENTS = { workspace: '/client' }
const AT_CLIENT = { workspace: '/client', confidential: true }

it.each([
  ['show', PERSONAL, {}, undefined],
  ['show', PERSONAL, { discreet: true }, 'private'],
  ['show', { workspace: '/own' }, { discreet: true }, undefined],
  ['show', CLIENTS, { discreet: true }, 'private'],
  ['show', CLIENTS, { discreet: true, ...AT_CLIENT }, undefined],
  ['tell', {}, { off: true }, 'off'],
  ['tell', PERSONAL, { gateOpen: false }, 'private'],
  ['tell', PERSONAL, { subagent: true }, 'subagent'],
  ['tell', { workspace: '/own' }, { subagent: true }, undefined],
  ['tell', CLIENTS, {}, 'confidential'],
  ['tell', CLIENTS, AT_CLIENT, undefined],
  ['send', CLIENTS, AT_CLIENT, 'confidential'],
  ['send', { workspace: '/own' }, {}, undefined],
  ['learn', PERSONAL, {}, undefined],
  ['learn', {}, { unreadable: true }, 'off'],
  ['learn', {}, { subagent: true }, 'subagent'],
  ['learn', {}, { paused: true }, 'paused'],
  ['learn', PERSONAL, { hold: true }, 'private'],
  ['learn', { workspace: '/own' }, { hold: true }, undefined],
  ['learn', {}, AT_CLIENT, 'confidential'],
  ['learn', CLIENTS, AT_CLIENT, undefined],
  ['learn', { needsUser: true, author: 'persona' }, {}, 'not the user'],
  ['learn', { author: 'outside' }, {}, 'not the user'],
  ['learn', { author: 'outside', personal: true, workspace: '/own' }, {}, 'not the user'],
  ['learn', { author: 'outside', workspace: '/own' }, {}, undefined],
])('to %s %j with %j is refused as %s', (use, what, circumstances, expected) => {
  expect(decide({ use, what }, circumstances)).toBe(expected)
})

it('gives way to a deliberate reveal, and to a request during a pause, but to nothing else', () => {
  expect(decide({ use: 'show', what: PERSONAL, to: { revealed: true } }, { discreet: true })).toBeUndefined()
  expect(decide({ use: 'learn', what: {}, asked: true }, { paused: true })).toBeUndefined()
  expect(decide({ use: 'learn', what: {}, asked: true }, AT_CLIENT)).toBe('confidential')
})
