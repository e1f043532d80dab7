// A third party's layer, written against the types of release 0.1.0. It uses every hook and event that the
// release had. It must compile and work as it stands, so do not adapt it to a change of the service.
import type { Context } from '@deepseek-ai/cordis'
import type {
  Action,
  Caller,
  Composing,
  Cue,
  Erasure,
  Layer,
  PastTurn,
  RecallQuery,
  Recollection,
  Report,
  SettledTurn,
  Stance,
} from 'dsh-persona-core-state'
import * as v from 'valibot'

/** `seen` gets the latest input of each hook, by the hook's name. */
export function gardenPlugin(seen: Map<string, unknown>) {
  return {
    name: 'garden',
    inject: ['personaState'],
    apply(ctx: Context): void {
      ctx.personaState.join(gardenLayer(ctx, seen))
      listenToRawEvents(ctx, seen)
    },
  }
}

const ROSES: Recollection = {
  id: 'roses',
  text: 'Roses.',
  keywords: [],
  at: 0,
  personal: false,
  sensitive: false,
}

function gardenLayer({ personaState: state }: Context, seen: Map<string, unknown>): Layer {
  const beds = state.document('garden.json', {
    version: 1,
    schema: v.object({ plants: v.array(v.string()) }),
    initial: { plants: [] },
  })
  const plant = (name: string) => beds.update(({ plants }) => ({ plants: [...plants, name] }))

  const plantAction = {
    name: 'garden.plant',
    input: v.object({ name: v.string() }),
    async run({ name }, caller: Caller) {
      await plant(name)
      return `${name} by ${caller.source}`
    },
    command: {
      name: 'plant',
      arguments: '<name>',
      summary: 'Plants something',
      parse: (name) => ({ name }),
      format: (planted) => `Planted ${planted}.`,
    },
  } satisfies Action<{ name: string }, string>

  return {
    name: 'garden',
    order: 60,
    section: ({ persona, agent }) => `${persona.name} keeps a garden (${agent}).`,
    perceive(heard): Report {
      seen.set('perceive', heard)
      return { regard: 'kind', baseline: 0.5 }
    },
    appraise(perceived): Stance {
      seen.set('appraise', perceived)
      return { coldness: 1, emoji: false }
    },
    compose(composing: Composing): Cue[] {
      seen.set('compose', composing)
      return [{ key: 'garden', text: 'In bloom:', quote: 'roses', priority: 50, standing: true }]
    },
    async settle(turn: SettledTurn) {
      seen.set('settle', turn)
      await state.enqueue('garden.note', turn, { data: { bed: 1 } })
      return { closeness: 1, trust: 1 }
    },
    recall: ({ kind }: RecallQuery) => (kind === 'interests' ? [ROSES] : []),
    warmUp: (sample) => void seen.set('warmUp', sample),
    status: () => ({ plants: beds.read().plants }),
    doctor: () => ({ notes: ['The garden is watered.'] }),
    trend: () => ({ name: 'bloom', points: [{ at: state.now(), value: state.random('bloom') }] }),
    erase: (erasure: Erasure) => void seen.set('erase', erasure),
    tools: [],
    actions: [plantAction],
    importers: [
      {
        describes: 'a seed packet',
        accepts: (bytes) => new TextDecoder().decode(bytes).startsWith('seeds:'),
        run: async () => 'Sown.',
      },
    ],
    jobs: {
      'garden.note': {
        batch: { turns: 1, idleMs: 1000 },
        async run(job) {
          const turns: readonly PastTurn[] = await job.turns()
          seen.set('job', turns)
          const { name } = await job.ask({
            purpose: 'garden',
            system: 'Name the plant.',
            prompt: turns.flatMap(({ said }) => said).join('\n'),
            schema: v.object({ name: v.string() }),
            maxTokens: 50,
          })
          await plant(name)
        },
      },
    },
  }
}

function listenToRawEvents(ctx: Context, seen: Map<string, unknown>): void {
  const answer = <T>(value: T) => ({ layer: 'garden-raw', order: 70, value })
  ctx.on('persona/perceive', async (_heard, next) => [...(await next()), answer({ baseline: 0.25 })])
  ctx.on('persona/appraise', async (_perceived, next) => [
    ...(await next()),
    answer({ coldness: 2 as const }),
  ])
  ctx.on('persona/compose', async (_composing, next) => [
    ...(await next()),
    answer([{ key: 'weeds', text: 'Mind the weeds.', priority: 40 }]),
  ])
  ctx.on(
    'persona/settle',
    async (_turn, next) => {
      const answers = await next()
      seen.set('persona/settle', answers)
      return answers
    },
    { prepend: true },
  )
  ctx.on('persona/recall', async (_query, next) => [...(await next()), answer([{ ...ROSES, id: 'tulips' }])])
}
