import * as v from 'valibot'
import type { Action, Diagnosis, Persona, Standing, Status } from '../contract/index.ts'
import type { Doctor } from '../doctor/doctor.ts'
import { OWN, type Registry } from '../layers/registry.ts'
import type { Switches } from '../switches/switches.ts'
import type { Presence } from '../turn/presence.ts'
import type { Tabs } from '../turn/tabs.ts'

interface Parts {
  readonly registry: Registry
  readonly doctor: Doctor
  readonly switches: Switches
  readonly tabs: Tabs
  readonly presence: Presence
  persona(): Persona
  standing(): Standing
}

const OFF_WHERE = {
  environment: 'off (DSH_PERSONA=off)',
  everywhere: 'off everywhere',
  workspace: 'off in this workspace',
  session: 'off in this session',
}

function describe(fields: unknown): string {
  return Object.entries(fields ?? {})
    .filter(([, value]) => ['string', 'number', 'boolean'].includes(typeof value))
    .map(([key, value]) => `${key} ${typeof value === 'number' ? Number(value.toFixed(2)) : value}`)
    .join(', ')
}

function formatStatus(status: Status): string {
  const { since: _since, ...relationship } = status.relationship
  const state = [
    status.off ? OFF_WHERE[status.off] : 'on',
    status.discreet && 'discreet',
    status.confidential && 'confidential',
  ]
  return [
    `${status.name}: ${state.filter(Boolean).join(', ')}`,
    `relationship: ${describe(relationship)}`,
    ...status.layers.map((layer) => `${layer}: ${describe(status[layer]) || 'on'}`),
    ...status.warnings.map((warning) => `Warning: ${warning}`),
  ].join('\n')
}

function formatDiagnosis({ host, layers, notes, warnings }: Diagnosis): string {
  return [
    `dsh ${host}`,
    `Layers: ${layers.join(', ') || 'none'}`,
    ...notes,
    ...(warnings.length > 0 ? warnings.map((warning) => `Warning: ${warning}`) : ['No problems found.']),
  ].join('\n')
}

/** The actions that only report. */
export function statusActions({ registry, doctor, switches, tabs, presence, ...parts }: Parts): Action[] {
  const status: Action<{ json?: boolean }, Status | string> = {
    name: 'status',
    input: v.object({ json: v.optional(v.boolean()) }),
    async run({ json }, { session }) {
      const own = (await registry.ask('status', (layer) => layer.status?.(session))).filter(
        ({ layer }) => layer !== OWN,
      )
      const core: Status = {
        layers: registry.names(),
        warnings: (await doctor.diagnose()).warnings,
        name: parts.persona().name,
        relationship: { ...parts.standing() },
        off: tabs.whyOff(session && tabs.find(session.id)),
        discreet: switches.isDiscreet(),
        confidential: session?.confidential ?? false,
      }
      const whole = {
        ...core,
        ...Object.fromEntries(own.map(({ layer, value }) => [layer, value ?? {}])),
        ...core,
      }
      return json ? JSON.stringify(whole, null, 2) : whole
    },
    command: {
      name: 'status',
      arguments: '[--json]',
      summary: 'Who she is now, and which layers are on',
      parse(rest) {
        if (rest && rest !== '--json') throw new Error('Usage: /persona status [--json]')
        return { json: rest === '--json' }
      },
      format: (result) => (typeof result === 'string' ? result : formatStatus(result)),
    },
  }

  return [
    status,
    {
      name: 'doctor',
      input: v.object({}),
      run: doctor.diagnose,
      command: {
        name: 'doctor',
        summary: 'Check the host, the data and the layers',
        format: formatDiagnosis,
      },
    } satisfies Action<object, Diagnosis>,
    {
      name: 'trends',
      input: v.object({}),
      run: async () =>
        (await registry.ask('trend', (layer) => layer.trend?.())).flatMap(({ value }) => value ?? []),
    },
    {
      name: 'places',
      input: v.object({}),
      run() {
        const sessions = tabs.open().map(tabs.conversation)
        const { offWorkspaces, confidentialWorkspaces } = switches.state()
        const known = [
          presence.read().workspaces,
          offWorkspaces,
          confidentialWorkspaces,
          sessions.map(({ workspace }) => workspace),
        ]
        return { workspaces: [...new Set(known.flat())].sort(), sessions }
      },
    },
  ]
}
