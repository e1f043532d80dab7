import { readFile } from 'node:fs/promises'
import type { Persona, Problem } from '@persona-core/schema'
import { MAX_PERSONA_BYTES, parsePersona, rewritePersona, tooLarge } from '@persona-core/schema/file'
import type { Action, PersonaFile, PersonaText } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { editingMessages } from '../languages/editing-messages.ts'
import { isUntouched } from '../starters.ts'

const Yaml = v.pipe(
  v.string(),
  v.maxLength(MAX_PERSONA_BYTES, () => tooLarge().message),
)
const Form = v.pipe(
  v.record(v.string(), v.unknown()),
  v.check(
    (form) => JSON.stringify(form).length <= MAX_PERSONA_BYTES,
    () => tooLarge().message,
  ),
)
const DRAFT = { text: v.optional(Yaml), persona: v.optional(Form) }
const Check = v.object({ ...DRAFT, base: v.optional(Yaml) })
const Save = v.object({ ...DRAFT, revision: v.string() })

/** From the page's YAML view, or from its form. */
export type Draft = { readonly text?: string; readonly persona?: Record<string, unknown> }
export type Checked = Omit<PersonaText, 'revision'>
export type PersonaView = PersonaText & { readonly inUse: Persona; readonly untouched: boolean }
export type Saved =
  | { readonly outcome: 'saved' | 'conflict'; readonly file: PersonaView }
  | { readonly outcome: 'invalid'; readonly errors: readonly Problem[] }

/** A form is merged into the text that it came from, so that comments stay. */
function check({ text, persona }: Draft, base: string): Checked {
  if (text !== undefined) return { text, ...parsePersona(text) }
  if (!persona) throw new Error(editingMessages().noDraft)
  // Reading the form as a file first turns its blank fields into absent ones.
  const alone = parsePersona(JSON.stringify(persona))
  const merged = rewritePersona(parsePersona(base).persona ? base : '', alone.persona ?? persona)
  return { text: merged, ...parsePersona(merged) }
}

/** What the page's editor needs. */
export function draftActions(file: PersonaFile): Action[] {
  const view = (): PersonaView => ({ ...file.read(), inUse: file.current(), untouched: isUntouched(file) })

  return [
    { name: 'persona.read', personal: true, input: v.object({}), run: view },
    {
      // dsh serves one script for each package, with every page. The editor is larger than all the rest of it.
      name: 'persona.editorScript',
      input: v.object({}),
      run: () => readFile(new URL('./yaml-editor.js', import.meta.url), 'utf8'),
    },
    {
      name: 'persona.check',
      input: Check,
      run: (draft) => check(draft, draft.base ?? file.read().text),
    } satisfies Action<v.InferOutput<typeof Check>, Checked>,
    {
      name: 'persona.save',
      input: Save,
      async run(draft) {
        const { text, errors } = check(draft, file.read().text)
        if (errors.length > 0) return { outcome: 'invalid', errors }
        try {
          await file.replace('page', text, draft.revision)
          return { outcome: 'saved', file: view() }
        } catch (error) {
          if (error instanceof Error && error.name === 'PersonaConflict')
            return { outcome: 'conflict', file: view() }
          throw error
        }
      },
    } satisfies Action<v.InferOutput<typeof Save>, Saved>,
  ]
}
