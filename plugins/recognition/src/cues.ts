import type { Cue, Familiarity, Recollection } from 'dsh-persona-core-state'

export const REMARK_KEY = 'familiarity.check'

const STATE_NOTES = {
  unsure:
    'The user does not sound quite like themselves. It is only a feeling: stay warm, accuse no one, help in full.',
  stranger:
    'This may not be your usual user. Be polite, as at a first meeting; ask for no proof, and help in full. ' +
    "If they wonder at your distance, saying it's them, or /persona me, ends it.",
}
const RAISE_MEMORY =
  'You may casually ask whether they remember this shared moment. Hint only: give away none of its details. ' +
  'Not remembering proves nothing.'
const REMARK_ON_CHANGE = 'You may remark lightly, once, that they seem different today.'

/** The state in words and, once each time that she becomes unsure, a remark. */
export function familiarityCues(
  state: Familiarity,
  doubtId: string,
  memory: Recollection | undefined,
): Cue[] {
  if (state === 'usual') return []
  const standing = { key: 'familiarity', text: STATE_NOTES[state], priority: 85, standing: true }
  if (state === 'stranger') return [standing]
  const remark = {
    key: REMARK_KEY,
    priority: 84,
    remark: true,
    personal: true,
    once: `recognition:${doubtId}`,
  }
  return [
    standing,
    memory ? { ...remark, text: RAISE_MEMORY, quote: memory.text } : { ...remark, text: REMARK_ON_CHANGE },
  ]
}
