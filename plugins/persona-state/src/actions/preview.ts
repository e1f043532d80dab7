import { formatProblem } from '@persona-core/schema'
import { parsePersona } from '@persona-core/schema/file'
import { estimateTokens } from '@persona-core/text'
import * as v from 'valibot'
import type { Action, Persona, Preview } from '../contract/index.ts'
import { readNotes } from '../cues/notes.ts'
import type { Section } from '../layers/section.ts'
import type { Composer } from '../turn/composer.ts'
import { survey } from '../turn/history.ts'
import type { Reader } from '../turn/reader.ts'
import type { Tab, Tabs } from '../turn/tabs.ts'

interface Parts {
  readonly tabs: Tabs
  readonly reader: Reader
  readonly compose: Composer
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

export function previewAction({
  tabs,
  reader,
  compose,
  section,
  ...parts
}: Parts): Action<{ persona?: string }, Preview> {
  /** The cues that stand now, as a model with an empty history would get them. It spends nothing. */
  async function cuesFor(tab: Tab | undefined, persona: Persona): Promise<string> {
    const { lastReply } = survey(tab?.session.deriveMessages() ?? [])
    const { text } = await compose({
      situation: reader.situate(await reader.glance(tab, lastReply, { persona }), tab),
      held: readNotes([]),
      compacted: false,
      standing: new Map(),
      step: 'restore',
      claim: () => false,
    })
    return text ?? ''
  }

  return {
    name: 'preview',
    input: v.object({ persona: v.optional(v.string()) }),
    async run(input, { session }) {
      const tab = session && tabs.find(session.id)
      if (input.persona === undefined && tabs.whyOff(tab)) return withTokens('', '')
      const persona = input.persona === undefined ? parts.persona() : draftFrom(input.persona)
      return withTokens(section(persona, 'main'), await cuesFor(tab, persona))
    },
    command: {
      name: 'preview',
      summary: 'The exact section and cues that the model gets, with their size',
      format: (preview) =>
        [
          `System prompt section (about ${preview.sectionTokens} tokens)`,
          preview.section || '(none)',
          `Cues in force, each sent only when the history lacks it (about ${preview.cueTokens} tokens)`,
          preview.cues || '(none)',
        ].join('\n\n'),
    },
  }
}
