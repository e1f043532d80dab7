/** `/persona mood`, and the same calls for the Emotion tab. */

import { currentLanguage } from '@persona-core/text/messages'
import type { Action, Caller, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import type { Corrections } from './corrections.ts'
import type { Diary } from './diary.ts'
import { moodMessages } from './languages/mood-messages.ts'
import { pageText } from './languages/page-text.ts'
import { isOffence } from './reading/verdict.ts'
import {
  type Explanation,
  type MovingMessage,
  messagesToShow,
  type Summary,
  summarise,
  type Undone,
} from './summary.ts'

/** The command words her state as the tab does. */
const wording = () => pageText[currentLanguage()]

function describeMessage({ at, verdict, judge }: MovingMessage, timeZone: string): string {
  const time = new Date(at).toLocaleString('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
  return `${time}  ${wording()[`verdict.${verdict}`]} (${wording()[`judge.${judge}`]})`
}

function format(explanation: Explanation): string {
  const { mood, hurt, coldness, spirits, wound, cause, forgiving, lifted, movedBy, timeZone } = explanation
  const messages = moodMessages()
  const lines = [
    `${messages.mood(mood.toFixed(2))}: ${wording()[`spirits.${spirits}`]}`,
    `${messages.hurt(hurt.toFixed(2))}: ${wording()[`wound.${wound}`]}`,
    `${messages.coldness(coldness)}: ${wording()[`coldness.${coldness}`]}`,
    cause && wording()[`cause.${cause}`],
    forgiving && wording().forgiving,
    lifted && wording()[`lifted.${lifted}`],
    wording().promise,
    movedBy.length > 0 && `${wording().movedBy}:`,
    ...movedBy.map((message, index) => `${index + 1}. ${describeMessage(message, timeZone)}`),
    movedBy.length > 0 && messages.undoHint,
    cause && messages.resetHint,
  ]
  return lines.filter(Boolean).join('\n')
}

export function describeStatus({ spirits, wound, coldness }: Summary): string {
  const text = wording()
  return [
    text[`spirits.${spirits}`],
    wound !== 'none' && text[`wound.${wound}`],
    coldness > 0 && text[`coldness.${coldness}`],
  ]
    .filter(Boolean)
    .join(' ')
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
    if (id === undefined && number === undefined) throw new Error(moodMessages().noOffence)
    throw new Error(moodMessages().notListed)
  }

  const show = {
    name: 'emotion.state',
    input: v.object({}),
    run: explain,
    command: {
      name: 'mood',
      get summary() {
        return moodMessages().summaries.show
      },
      format,
    },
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
      get summary() {
        return moodMessages().summaries.undo
      },
      parse(rest) {
        if (!/^\d*$/.test(rest)) throw new Error(moodMessages().notNumber)
        return rest ? { number: Number(rest) } : {}
      },
      format: ({ message, timeZone }) => moodMessages().undone(describeMessage(message, timeZone)),
    },
  } satisfies Action<{ id?: string; number?: number }, Undone>

  const reset = {
    name: 'emotion.reset',
    input: v.object({}),
    run: (input, caller) => diary.reset().then(() => explain(input, caller)),
    command: {
      name: 'mood reset',
      get summary() {
        return moodMessages().summaries.reset
      },
      format: () => moodMessages().reset,
    },
  } satisfies Action<object, Explanation>

  return [show, undo, reset]
}
