import type { Cue, Delegation, Policy, Situation } from '../contract/index.ts'
import { admit, type Gate, RESERVED_PRIORITY } from '../cues/gate.ts'
import { type SentNotes, writeNotes } from '../cues/notes.ts'
import { serviceCues } from '../cues/service-cues.ts'
import { checkValue } from '../layers/answers.ts'
import type { Registry } from '../layers/registry.ts'
import type { Waterfall } from '../layers/waterfall.ts'

/** Reading the largest memory store takes a few seconds. A briefing is worth that wait, once in a session. */
const READY_DEADLINE_MS = 5000
/** A subagent is always at work, and has no user to say goodbye or be in distress. */
const AT_WORK = { midTask: true, goodbye: false, distress: 'none' } as const

interface Dependencies {
  readonly registry: Registry
  readonly waterfall: Waterfall
  readonly policy: Policy
  readonly cueTokens: number
  readonly deadlineMs: number
}

interface Composition extends Pick<Gate, 'occasion' | 'claim'> {
  readonly situation: Situation
  readonly sent: SentNotes
  readonly compacted: boolean
  /** Each layer's standing cues as last offered, updated here. */
  readonly standingCues: Map<string, readonly Cue[]>
}

const belowReserved = (cue: Cue): Cue => ({ ...cue, priority: Math.min(cue.priority, RESERVED_PRIORITY - 1) })

/** Collects the layers' cues, and turns those that pass the gate into the text of one message. */
export function createComposer({ registry, waterfall, policy, cueTokens, deadlineMs }: Dependencies) {
  async function collectCues({ situation, sent, compacted, standingCues }: Composition): Promise<Cue[]> {
    const held = Object.fromEntries([...sent.cues].map(([key, { body }]) => [key, body]))
    const answers = await waterfall('compose', { ...situation, held, compacted })
    for (const { layer, value: cues } of answers) {
      const standing = cues.filter((cue) => cue.standing)
      standingCues.set(layer, standing)
    }
    const failed = registry.names().filter((name) => !answers.some(({ layer }) => layer === name))
    return [
      ...answers.flatMap(({ value }) => value),
      ...failed.flatMap((name) => standingCues.get(name) ?? []),
    ]
  }

  return {
    async waitForLayers(): Promise<void> {
      await registry.ask('ready', (layer) => layer.ready?.(), READY_DEADLINE_MS)
    },

    async compose(composition: Composition): Promise<{ cues: Cue[]; text: string | undefined }> {
      const { situation, sent, compacted, occasion, claim } = composition
      const offered = [...serviceCues(situation), ...(await collectCues(composition)).map(belowReserved)]
      const { cues, ended } = admit(offered, {
        perception: situation.perception,
        allowsPersonal: policy.allows({ use: 'tell', what: { personal: true }, in: situation }),
        sent: sent.cues,
        budget: cueTokens,
        occasion,
        claim,
      })
      return { cues, text: writeNotes({ cues, ended, frame: !sent.framed, override: compacted }) }
    },

    /** A forked subagent has its parent's notes already, so it gets only what they lack, and loses none. */
    async briefSubagent(delegation: Delegation, sent: SentNotes): Promise<string | undefined> {
      const answers = await registry.ask(
        'briefSubagent',
        async (layer) => checkValue('compose', await layer.briefSubagent?.(delegation)),
        deadlineMs,
      )
      const { cues } = admit(answers.flatMap(({ value = [] }) => value).map(belowReserved), {
        perception: AT_WORK,
        allowsPersonal: policy.allows({ use: 'tell', what: { personal: true }, in: delegation.session.id }),
        sent: sent.cues,
        budget: cueTokens,
        occasion: 'change',
        claim: () => false,
      })
      return writeNotes({ cues, ended: [], frame: !sent.framed, override: false })
    },
  }
}

export type Composer = ReturnType<typeof createComposer>
