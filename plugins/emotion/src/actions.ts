/** `/persona mood`, and the same calls for the Emotion tab. */
import type { Action, Caller, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import type { Corrections } from './corrections.ts'
import type { Diary } from './diary.ts'
import { isOffence } from './reading/verdict.ts'
import { type Explanation, type MovingMessage, messagesToShow, summarise, type Undone } from './summary.ts'
import { WORDING } from './wording.ts'

function describeMessage({ at, verdict, judge }: MovingMessage, timeZone: string): string {
  const time = new Date(at).toLocaleString('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
  return `${time}  ${WORDING[`verdict.${verdict}`]} (${WORDING[`judge.${judge}`]})`
}

function format(explanation: Explanation): string {
  const { mood, hurt, coldness, spirits, wound, cause, forgiving, lifted, movedBy, timeZone } = explanation
  const lines = [
    `Mood ${mood.toFixed(2)} (-1 to 1): ${WORDING[`spirits.${spirits}`]}`,
    `Hurt ${hurt.toFixed(2)} (0 to 1): ${WORDING[`wound.${wound}`]}`,
    `Coldness ${coldness} (0 to 4): ${WORDING[`coldness.${coldness}`]}`,
    cause && WORDING[`cause.${cause}`],
    forgiving && WORDING.forgiving,
    lifted && WORDING[`lifted.${lifted}`],
    WORDING.promise,
    movedBy.length > 0 && 'What moved her:',
    ...movedBy.map((message, index) => `${index + 1}. ${describeMessage(message, timeZone)}`),
    movedBy.length > 0 && '/persona mood undo <number> tells her "that was not about you".',
    cause && '/persona mood reset clears it.',
  ]
  return lines.filter(Boolean).join('\n')
}

export function currentSummary(state: PersonaState, diary: Diary) {
  const { distress, discreet } = state.presence()
  return summarise(
    diary.feelings(state.now()),
    distress !== 'none' ? 'distress' : discreet ? 'discreet' : null,
  )
}

export function moodActions(state: PersonaState, diary: Diary, corrections: Corrections): Action[] {
  const movedBy = () => messagesToShow(diary.movingEntries(), state.now())

  function explain(_input: object, caller: Caller): Explanation {
    const mayShow = state.policy.allows({ use: 'show', what: { personal: true }, to: caller })
    return {
      ...currentSummary(state, diary),
      movedBy: mayShow ? movedBy() : [],
      timeZone: state.presence().timeZone,
    }
  }

  function choose({ id, number }: { id?: string; number?: number }): MovingMessage {
    const shown = movedBy()
    const chosen = shown.find((message, index) => {
      if (id !== undefined) return message.id === id
      return number === undefined ? isOffence(message.verdict) : number === index + 1
    })
    if (chosen) return chosen
    if (id === undefined && number === undefined)
      throw new Error('She has taken nothing as an offence lately.')
    throw new Error('That is not among what moved her. /persona mood lists what did.')
  }

  const show = {
    name: 'emotion.state',
    input: v.object({}),
    run: explain,
    command: { name: 'mood', summary: 'Explain how she feels, and what moved her', format },
  } satisfies Action<object, Explanation>

  const undo = {
    name: 'emotion.undo',
    input: v.object({ id: v.optional(v.string()), number: v.optional(v.number()) }),
    personal: true,
    async run(input) {
      const message = choose(input)
      await corrections.undo(message.id)
      return { message, timeZone: state.presence().timeZone }
    },
    command: {
      name: 'mood undo',
      arguments: '[number]',
      summary: 'Say "that was not about you" of a message, by default the latest offence',
      parse(rest) {
        if (!/^\d*$/.test(rest)) throw new Error('Give the number that /persona mood shows, or nothing.')
        return rest ? { number: Number(rest) } : {}
      },
      format: ({ message, timeZone }) =>
        `Undone, in her feelings and in the relationship: ${describeMessage(message, timeZone)}`,
    },
  } satisfies Action<{ id?: string; number?: number }, Undone>

  const reset = {
    name: 'emotion.reset',
    input: v.object({}),
    run: (input, caller) => diary.reset().then(() => explain(input, caller)),
    command: {
      name: 'mood reset',
      summary: 'Clear her mood, hurt and coldness',
      format: () => 'Her mood, hurt and coldness are reset.',
    },
  } satisfies Action<object, Explanation>

  return [show, undo, reset]
}
