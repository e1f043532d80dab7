import * as v from 'valibot'
import type { Action, Diagnosis, Persona, Standing, Status } from '../contract/index.ts'
import type { Doctor } from '../doctor/doctor.ts'
import type { Registry } from '../layers/registry.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import type { Sessions } from '../sessions/sessions.ts'
import type { Switches } from '../switches/switches.ts'
import type { Workspaces } from '../workspaces/workspaces.ts'

interface Dependencies {
  readonly registry: Registry
  readonly doctor: Doctor
  readonly switches: Switches
  readonly sessions: Sessions
  readonly workspaces: Workspaces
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
export function statusActions({
  registry,
  doctor,
  switches,
  sessions,
  workspaces,
  persona,
  standing,
}: Dependencies): Action[] {
  const status: Action<{ json?: boolean }, Status | string> = {
    name: 'status',
    input: v.object({ json: v.optional(v.boolean()) }),
    async run({ json }, { session }) {
      const own = (await registry.ask('status', (layer) => layer.status?.(session))).filter(
        ({ layer }) => layer !== SERVICE_NAME,
      )
      const core: Status = {
        layers: registry.names(),
        warnings: (await doctor.diagnose()).warnings,
        name: persona().name,
        relationship: { ...standing() },
        off: sessions.whyOff(session && sessions.find(session.id)),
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
        const open = sessions.open().map(sessions.conversation)
        const known = [workspaces.list().map(({ path }) => path), open.map(({ workspace }) => workspace)]
        return { workspaces: [...new Set(known.flat())].sort(), sessions: open }
      },
    },
  ]
}
