import type {} from '@deepseek-ai/cordis'
import type { Cue } from './cue.ts'
import type { LayerAnswer, RecallQuery, Recollection } from './layer.ts'
import type { Growth } from './relationship.ts'
import type { Composing, Heard, Perceived, Report, SettledTurn, Stance } from './turn.ts'

/** Each waterfall's `[input, answer]`, under the name of the layer's hook. */
export interface Waterfalls {
  perceive: [Heard, Report]
  appraise: [Perceived, Stance]
  compose: [Composing, readonly Cue[]]
  settle: [SettledTurn, Growth]
  recall: [RecallQuery, readonly Recollection[]]
}

type Waterfall<K extends keyof Waterfalls> = (
  input: Waterfalls[K][0],
  next: () => Promise<readonly LayerAnswer<Waterfalls[K][1]>[]>,
) => Promise<readonly LayerAnswer<Waterfalls[K][1]>[]>

declare module '@deepseek-ai/cordis' {
  // Prefer `personaState.join`: a raw listener runs in load order, and if it skips `next()` it silences the others.
  interface Events {
    'persona/perceive': Waterfall<'perceive'>
    'persona/appraise': Waterfall<'appraise'>
    'persona/compose': Waterfall<'compose'>
    'persona/settle': Waterfall<'settle'>
    'persona/recall': Waterfall<'recall'>
  }
}
