// A model is shown memories by number, and answers with the numbers.
import * as v from 'valibot'
import { isObservation, isThread, type Memory } from '../store/memory.ts'

/** A list of numbers. `2` and `["2"]` can only mean `[2]`, and anything else names nothing. */
export const Numbers = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((value) => [value].flat().map(Number).filter(Number.isInteger)),
  ),
  [],
)

function labelOf(memory: Memory): string {
  const kind = memory.remind ? 'reminder' : memory.kind
  return [
    isThread(memory) && !memory.closedAt ? `open ${kind}` : kind,
    isObservation(memory) && 'observed',
    memory.due && `due ${memory.due}`,
    memory.kind === 'rule' && (memory.workspace ? 'here' : 'everywhere'),
  ]
    .filter(Boolean)
    .join(', ')
}

/** Every text is a JSON string, so none can pass for a line of the prompt. */
export const numbered = (memories: readonly Memory[]): string =>
  memories
    .map((memory, index) => `${index + 1}. (${labelOf(memory)}) ${JSON.stringify(memory.text)}`)
    .join('\n')

export const chosen = (memories: readonly Memory[], numbers: readonly number[]): Memory[] =>
  numbers.flatMap((number) => memories[number - 1] ?? [])
