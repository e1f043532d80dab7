import type { Action, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { dataMessages } from '../languages/data-messages.ts'
import { Flag, splitFlags } from './arguments.ts'
import { chosenChanges, conflictsBetween, personaIn } from './persona-conflicts.ts'
import { dateOf, openBackup, withSource } from './source.ts'
import type { MergeSummary, PersonaConflict } from './types.ts'

/** Enough to tell two values apart. The page shows them whole. */
const SHOWN_CHARACTERS = 160

const CHOICE_FLAG = /(?:^|\s)--(theirs|both)[=\s]+([\w.][\w.-]*(?:,\s*[\w.-]+)*)(?=\s|$)/g

const Input = withSource({
  confirmed: Flag,
  persona: v.optional(v.record(v.string(), v.picklist(['ours', 'theirs', 'both'])), {}),
})

function parse(line: string) {
  const choices = [...line.matchAll(CHOICE_FLAG)].flatMap(([, choice, keys = '']) =>
    keys.split(/,\s*/).map((key) => [key, choice]),
  )
  const { rest, confirmed } = splitFlags(line.replace(CHOICE_FLAG, ''))
  if (/(?:^|\s)--(?:theirs|both)\b/.test(rest)) throw new Error(dataMessages().howToChoose)
  return { path: rest, confirmed, persona: Object.fromEntries(choices) }
}

function describeConflict({ key, before, after }: PersonaConflict): string {
  // Of two lists, only the items that the other lacks.
  const shown = (value: unknown, other: unknown) => {
    const own = Array.isArray(value)
      ? value.filter((item) => !JSON.stringify(other ?? []).includes(JSON.stringify(item)))
      : value
    const text = JSON.stringify(own) ?? dataMessages().unset
    return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text
  }
  return dataMessages().conflict(key, shown(before, after), shown(after, before))
}

function format({ at, merged, changes, notes, conflicts }: MergeSummary): string {
  const messages = dataMessages()
  const outcome = merged ? messages.merged : messages.wouldMerge
  return [
    (changes.length > 0 ? outcome : messages.nothingNew)(dateOf(at)),
    ...changes.map((change) => `- ${change}`),
    ...notes,
    ...(conflicts.length > 0
      ? [messages.personaDiffers, ...conflicts.map(describeConflict), messages.howToChoose]
      : []),
  ].join('\n')
}

export function mergeAction(
  service: Pick<PersonaState, 'merge' | 'persona'>,
): Action<v.InferOutput<typeof Input>, MergeSummary> {
  return {
    name: 'data.merge',
    input: Input,
    // The two personas hold the user's own details.
    personal: true,
    async run(input, { cwd, source }) {
      const messages = dataMessages()
      const backup = await openBackup(input, cwd)
      const [ours, theirs] = [service.persona.current(), personaIn(backup)]
      const conflicts = theirs ? conflictsBetween(ours, theirs) : []
      // The choices are checked first, so that a bad one leaves everything as it is.
      const chosen = chosenChanges(ours, conflicts, input.persona)
      if (chosen.length > 0 && !service.persona.read().persona) throw new Error(messages.mendPersonaFirst)

      const { changes, notes } = await service.merge(backup, { confirmed: input.confirmed })
      if (input.confirmed && chosen.length > 0)
        await service.persona
          .edit(source, () => chosen)
          .catch((cause) => {
            throw new Error(messages.personaNotChanged(cause.message), { cause })
          })
      const keys = chosen.map(({ path }) => path.join('.'))
      return {
        at: backup.at,
        merged: input.confirmed,
        changes: keys.length > 0 ? [...changes, messages.personaChanges(keys)] : changes,
        notes: theirs ? notes : [...notes, messages.noPersona],
        conflicts: conflicts.filter(({ key }) => !keys.includes(key)),
      }
    },
    command: {
      name: 'merge',
      group: 'data',
      arguments: '<backup> [--yes] [--theirs <keys>|all] [--both <keys>]',
      get summary() {
        return dataMessages().mergeSummary
      },
      parse,
      format,
    },
  }
}
