import type { Cue, Familiarity, Recollection } from 'dsh-persona-core-state'

export const CHECK_KEY = 'familiarity.check'

const STATES = {
  unsure:
    'The user does not sound quite like themselves. It is only a feeling: stay warm, accuse no one, help in full.',
  stranger:
    'This may not be your usual user. Be polite, as at a first meeting; ask for no proof, and help in full. ' +
    "If they wonder at your distance, saying it's them, or /persona me, ends it.",
}
const RAISE_MEMORY =
  'You may casually ask whether they remember this shared moment. Hint only: give away none of its details. ' +
  'Not remembering proves nothing.'
const WONDER = 'You may remark lightly, once, that they seem different today.'

/** The state in words and, once in each spell of doubt, a remark. */
export function cuesOf(state: Familiarity, spell: string, memory: Recollection | undefined): Cue[] {
  if (state === 'usual') return []
  const standing = { key: 'familiarity', text: STATES[state], priority: 85, standing: true }
  if (state === 'stranger') return [standing]
  const remark = { key: CHECK_KEY, priority: 84, remark: true, personal: true, once: `recognition:${spell}` }
  return [
    standing,
    memory ? { ...remark, text: RAISE_MEMORY, quote: memory.text } : { ...remark, text: WONDER },
  ]
}
