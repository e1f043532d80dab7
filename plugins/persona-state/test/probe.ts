/** A third party's layer, which the test steers through the host's `probe` service. */
const PROBE = `
export const name = 'probe'
export const inject = ['personaState']
export function apply(ctx) {
  const probe = { cues: [], calls: [], settled: [] }
  ctx.provide('probe', probe)
  const note = (hook, input) => probe.calls.push(hook + ':' + (input.message?.text ?? '-'))
  ctx.personaState.join({
    name: 'probe',
    section: ({ persona, agent }) => 'PROBE ' + agent + ' ' + persona.name,
    perceive: (moment) => (note('perceive', moment), probe.report),
    appraise: (perceived) => (note('appraise', perceived), probe.stance),
    compose: ({ perception }) => [
      { key: 'mode', text: 'Mode ' + perception.mode + '.', priority: 60, standing: true },
      ...probe.cues,
    ],
    settle(turn) {
      const said = turn.messages.map(({ message }) => message.text)
      probe.settled.push({ said, reply: turn.reply, hold: turn.appraisal.hold, sent: turn.sent })
    },
  })
}`

export const withProbe = {
  layers: [],
  persona: 'name: Rin {{braces}}\nlanguage: en\n',
  plugins: { probe: PROBE },
}

export const setProbe = (dsh, values) =>
  dsh.evaluate((ctx, given) => void Object.assign(ctx.get('probe'), given), values)
export const readProbe = (dsh) => dsh.evaluate((ctx) => ctx.get('probe'))
export const cue = (key, rest = {}) => ({ key, text: `About ${key}.`, priority: 50, ...rest })

export const TOOL_STEP = { tools: [{ name: 'glob', args: { pattern: '*.none' } }] }
export const LONG_REPLY = 'A long answer, so that there is something to compact. '.repeat(120)
