import { inLanguage } from '@persona-core/text/messages'
import * as v from 'valibot'
import type { Action, Conversation, Diagnosis, Persona, Standing, Status } from '../contract/index.ts'
import type { Doctor } from '../doctor/doctor.ts'
import { commandMessages } from '../languages/command-messages.ts'
import { doctorMessages } from '../languages/doctor-messages.ts'
import { statusMessages } from '../languages/status-messages.ts'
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

/** For a layer that has no sentence of its own: `notebook: open pages 3, locked no`. */
function listFields(layer: string, fields: unknown): string {
  const { yes, no } = statusMessages()
  const listed = Object.entries(fields ?? {}).flatMap(([key, value]) => {
    const label = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    if (typeof value === 'boolean') return `${label} ${value ? yes : no}`
    if (typeof value === 'number') return `${label} ${Number(value.toFixed(2))}`
    return typeof value === 'string' ? `${label} ${value}` : []
  })
  return listed.length > 0 ? `${layer}: ${listed.join(', ')}` : ''
}

function formatStatus(status: Status, standing: Standing, sentences: ReadonlyMap<string, unknown>): string {
  const messages = statusMessages()
  const { closeness, trust, stageName } = standing
  return [
    status.off ? messages.off[status.off](status.name) : messages.on(status.name),
    status.discreet && messages.discreet,
    status.confidential && messages.confidential,
    stageName && messages.stage(stageName),
    messages.bond(Math.round(closeness * 100), Math.round(trust * 100)),
    ...status.layers.map((layer) => sentences.get(layer) ?? listFields(layer, status[layer])),
    messages.layers(status.layers),
    ...status.warnings.map(messages.warning),
  ]
    .filter(Boolean)
    .join('\n')
}

function formatDiagnosis({ host, layers, notes, warnings }: Diagnosis): string {
  const messages = statusMessages()
  return [
    `dsh ${host}`,
    messages.layers(layers),
    ...notes,
    ...(warnings.length > 0 ? warnings.map(messages.warning) : [doctorMessages().healthy]),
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
  async function gatherStatus(session: Conversation | undefined): Promise<Status> {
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
    return {
      ...core,
      ...Object.fromEntries(own.map(({ layer, value }) => [layer, value ?? {}])),
      ...core,
    }
  }

  const status: Action<{ json?: boolean }, Status | string> = {
    name: 'status',
    input: v.object({ json: v.optional(v.boolean()) }),
    async run({ json }, { session, source }) {
      // Scripts read the JSON, so it is the same in every language.
      if (json) return JSON.stringify(await inLanguage('en', () => gatherStatus(session)), null, 2)
      const whole = await gatherStatus(session)
      if (source === 'page') return whole
      const sentences = await registry.ask('describeStatus', (layer) => layer.describeStatus?.(session))
      return formatStatus(whole, standing(), new Map(sentences.map(({ layer, value }) => [layer, value])))
    },
    command: {
      name: 'status',
      arguments: '[--json]',
      get summary() {
        return statusMessages().summary
      },
      parse(rest) {
        if (rest && rest !== '--json') throw new Error(commandMessages().usage('/persona status [--json]'))
        return { json: rest === '--json' }
      },
      format: String,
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
        get summary() {
          return doctorMessages().summary
        },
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
