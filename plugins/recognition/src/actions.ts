// The `/persona recognition` and `/persona me` commands, which the Recognition tab calls too.

import { currentLanguage } from '@persona-core/text/messages'
import type { Action } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { pageText } from './languages/page-text.ts'
import { recognitionMessages } from './languages/recognition-messages.ts'
import { DEVICES, type Device, type Overview } from './overview.ts'
import type { Recognizer } from './recognizer.ts'

export function describeStatus({ enabled, state }: Overview): string {
  return enabled ? recognitionMessages().states[state] : pageText[currentLanguage()].disabled
}

function formatOverview(overview: Overview): string {
  const { enabled, device, needed, profiles, counts, sensitivity } = overview
  if (!enabled) return describeStatus(overview)
  const text = recognitionMessages()
  const known = profiles.flatMap(({ device, languages }) =>
    languages.map(({ language, messages }) =>
      text.profile(
        text.devices[device],
        language,
        messages < needed ? text.learning(messages, needed) : text.learned(messages),
      ),
    ),
  )
  return [
    `${describeStatus(overview)} (${text.devices[device]})`,
    ...(known.length > 0 ? known : [text.noProfile(needed)]),
    text.doubts(counts.unsure, counts.stranger),
    text.endings(counts.overrides, counts.remembered, counts.recovered),
    text.sensitivity(sensitivity),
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
        get summary() {
          return recognitionMessages().summaries.show
        },
        format: formatOverview,
      },
    } satisfies Action<object, Overview>,
    {
      name: 'recognition.me',
      input: v.object({}),
      run: () => recognizer.override().then(recognizer.overview),
      command: {
        name: 'me',
        get summary() {
          return recognitionMessages().summaries.me
        },
        format: () => pageText[currentLanguage()].itsMeDone,
      },
    } satisfies Action<object, Overview>,
    {
      name: 'recognition.reset',
      input: v.object({
        device: v.optional(
          v.picklist(DEVICES, () => recognitionMessages().unknownDevice(DEVICES.join(', '))),
        ),
      }),
      run: ({ device }) => recognizer.reset(device).then(recognizer.overview),
      command: {
        name: 'recognition reset',
        arguments: `[${DEVICES.join('|')}]`,
        get summary() {
          return recognitionMessages().summaries.reset
        },
        parse: (rest) => ({ device: rest || undefined }),
        format: () => recognitionMessages().reset,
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
