// The `/persona recognition` and `/persona me` commands, which the Recognition tab calls too.

import type { Action } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { DEVICES, type Device, type Overview } from './overview.ts'
import type { Recognizer } from './recognizer.ts'

const STATE_DESCRIPTIONS = {
  usual: 'You sound like yourself.',
  unsure: 'You do not sound quite like yourself. If it is you, say so, or use /persona me.',
  stranger:
    'You sound like someone else, so she keeps personal matters back. If it is you, say so, or use /persona me.',
}

function formatOverview({ enabled, state, device, needed, profiles, counts, sensitivity }: Overview): string {
  if (!enabled) return 'Recognition is switched off in its row config, so she always takes you for yourself.'
  const known = profiles.flatMap(({ device, languages }) =>
    languages.map(({ language, messages }) => {
      const progress =
        messages < needed ? `${messages} of the ${needed} messages needed` : `${messages} messages`
      return `Profile ${device}, ${language}: ${progress}`
    }),
  )
  return [
    `${STATE_DESCRIPTIONS[state]} (${device})`,
    ...(known.length > 0 ? known : [`No profile yet: she judges nobody before ${needed} messages.`]),
    `Became unsure: ${counts.unsure}. Took you for a stranger: ${counts.stranger}.`,
    `Ended by your word: ${counts.overrides}, by a shared memory: ${counts.remembered}, by itself: ${counts.recovered}.`,
    `Sensitivity is ${sensitivity}. Lower it in the row config if you often have to say that it is you.`,
  ].join('\n')
}

export function recognitionActions(recognizer: Recognizer): Action[] {
  return [
    {
      name: 'recognition.state',
      input: v.object({}),
      run: recognizer.overview,
      command: {
        name: 'recognition',
        summary: 'Show whether you sound like yourself',
        format: formatOverview,
      },
    } satisfies Action<object, Overview>,
    {
      name: 'recognition.me',
      input: v.object({}),
      run: () => recognizer.override().then(recognizer.overview),
      command: {
        name: 'me',
        summary: 'Tell her that it is you',
        format: () => 'She takes your word for it.',
      },
    } satisfies Action<object, Overview>,
    {
      name: 'recognition.reset',
      input: v.object({ device: v.optional(v.picklist(DEVICES, `The devices are ${DEVICES.join(', ')}.`)) }),
      run: ({ device }) => recognizer.reset(device).then(recognizer.overview),
      command: {
        name: 'recognition reset',
        arguments: `[${DEVICES.join('|')}]`,
        summary: 'Forget how you type, on one device or all',
        parse: (rest) => ({ device: rest || undefined }),
        format: () => 'Reset. She will learn how you type afresh.',
      },
    } satisfies Action<{ device?: Device }, Overview>,
    {
      name: 'recognition.device',
      input: v.object({ device: v.picklist(['desktop', 'phone']) }),
      run({ device }) {
        recognizer.setDevice(device)
        return null
      },
    } satisfies Action<{ device: Device }, null>,
  ]
}
