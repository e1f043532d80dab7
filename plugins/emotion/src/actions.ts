import type { Action } from 'dsh-persona-core-state'
import * as v from 'valibot'
import type { Summary } from './summary.ts'
import { WORDING } from './wording.ts'

function explain({ mood, hurt, coldness, spirits, wound, cause, forgiving, lifted }: Summary): string {
  const lines = [
    `Mood ${mood.toFixed(2)} (-1 to 1): ${WORDING[`spirits.${spirits}`]}`,
    `Hurt ${hurt.toFixed(2)} (0 to 1): ${WORDING[`wound.${wound}`]}`,
    `Coldness ${coldness} (0 to 4): ${WORDING[`coldness.${coldness}`]}`,
    cause && WORDING[`cause.${cause}`],
    forgiving && WORDING.forgiving,
    lifted && WORDING[`lifted.${lifted}`],
    WORDING.promise,
    cause && '/persona mood reset clears it.',
  ]
  return lines.filter(Boolean).join('\n')
}

export function moodActions(summary: () => Summary, reset: () => Promise<void>) {
  return [
    {
      name: 'emotion.state',
      input: v.object({}),
      run: summary,
      command: { name: 'mood', summary: 'Explain how she feels', format: explain },
    },
    {
      name: 'emotion.reset',
      input: v.object({}),
      run: () => reset().then(summary),
      command: {
        name: 'mood reset',
        summary: 'Clear her mood, hurt and coldness',
        format: () => 'Her mood, hurt and coldness are reset.',
      },
    },
  ] satisfies Action<object, Summary>[]
}
