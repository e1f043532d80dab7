import { formatProblem } from '@persona-core/schema'
import { parsePersona } from '@persona-core/schema/file'
import { estimateTokens } from '@persona-core/text'
import * as v from 'valibot'
import type { Action, Persona, Preview } from '../contract/index.ts'
import { readNotes } from '../cues/notes.ts'
import { commandMessages } from '../languages/command-messages.ts'
import type { Section } from '../layers/section.ts'
import { readHistory } from '../sessions/history.ts'
import type { SessionState, Sessions } from '../sessions/sessions.ts'
import type { Composer } from '../turn/composer.ts'
import type { Reader } from '../turn/reader.ts'

interface Dependencies {
  readonly sessions: Sessions
  readonly reader: Reader
  readonly composer: Composer
  readonly section: Section
  persona(): Persona
}

function draftFrom(text: string): Persona {
  const { persona, errors } = parsePersona(text)
  if (!persona) throw new Error(errors.map(formatProblem).join('\n'))
  return persona
}

const withTokens = (section: string, cues: string): Preview => ({
  section,
  sectionTokens: estimateTokens(section),
  cues,
  cueTokens: estimateTokens(cues),
})

export function previewAction(dependencies: Dependencies): Action<{ persona?: string }, Preview> {
  const { sessions, reader, composer, section } = dependencies

  /** The cues that stand now, as a model with an empty history would get them. It spends nothing. */
  async function cuesFor(state: SessionState | undefined, persona: Persona): Promise<string> {
    await composer.waitForLayers()
    const { lastReply } = readHistory(state?.session.deriveMessages() ?? [])
    const reading = await reader.readWithoutMessage(state, lastReply, { persona })
    const { text } = await composer.compose({
      situation: reader.situationOf(reading, state),
      sent: readNotes([]),
      compacted: false,
      standingCues: new Map(),
      occasion: 'change',
      claim: () => false,
    })
    return text ?? ''
  }

  return {
    name: 'preview',
    input: v.object({ persona: v.optional(v.string()) }),
    async run(input, { session }) {
      const state = session && sessions.find(session.id)
      if (input.persona === undefined && sessions.whyOff(state)) return withTokens('', '')
      const persona = input.persona === undefined ? dependencies.persona() : draftFrom(input.persona)
      return withTokens(section(persona, 'main'), await cuesFor(state, persona))
    },
    command: {
      name: 'preview',
      get summary() {
        return commandMessages().preview.summary
      },
      format: (preview) =>
        [
          commandMessages().preview.section(preview.sectionTokens),
          preview.section || commandMessages().preview.none,
          commandMessages().preview.cues(preview.cueTokens),
          preview.cues || commandMessages().preview.none,
        ].join('\n\n'),
    },
  }
}
