// Turns the items of another assistant's notes into memories. No model is asked.
import { maskSecrets } from '@persona-core/secrets'
import type { NoteChoices, NoteItem, NoteKind, Notes, NotesImporter } from 'dsh-persona-core-state'
import { notesMessages } from '../languages/notes-messages.ts'
import { placedIn } from '../manage/saving.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { admit } from '../store/admission.ts'
import { wasForgotten } from '../store/forgotten.ts'
import { idFrom, type Kind, MAX_TEXT, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { scopeStatedIn, soundsSensitive } from '../store/scope.ts'
import { areOpposed, isNaming, normalizedText } from '../store/similarity.ts'
import { soundsLikeWork, soundsPrivate, speaksOfUser } from '../store/wording.ts'
import { type Item, itemsOf } from './items.ts'
import { describesUser, kindOfNote } from './wording.ts'

/** Many times a long CLAUDE.md or a full ChatGPT memory, and still a list that someone can look through. */
const MAX_KILOBYTES = 256
const MOST_ITEMS = 1000
const USUAL_IMPORTANCE = 3

async function read({ text }: Notes) {
  if (Buffer.byteLength(text) > MAX_KILOBYTES * 1024) throw new Error(notesMessages().tooLarge(MAX_KILOBYTES))
  // Masking comes first, since a key may span lines, and half of one would not be recognised.
  const found = await itemsOf(maskSecrets(text))
  if (found.items.length === 0) throw new Error(notesMessages().noItems)
  if (found.items.length > MOST_ITEMS) throw new Error(notesMessages().tooMany(MOST_ITEMS))
  return found
}

/**
 * A project's notes are about the project unless they speak of the user. Other notes are about the user, often
 * without saying so ("Has two cats"), unless they speak of a project.
 */
function filingOf(text: string, kind: NoteKind, { owner, here }: Notes): { kind: Kind; workspace?: string } {
  const isAboutProject =
    !describesUser(text) && (owner ? !speaksOfUser(text) : soundsLikeWork(text) && !soundsPrivate(text))
  const staysHere = scopeStatedIn(text) === 'here' || (kind === 'fact' && isAboutProject)
  return {
    kind: kind === 'rule' ? 'rule' : isAboutProject ? 'project' : 'user',
    workspace: owner ?? (staysHere ? here?.workspace : undefined),
  }
}

function memoryOf({ text, date }: Item, noteKind: NoteKind, notes: Notes, now: number): Memory {
  const { kind, workspace } = filingOf(text, noteKind, notes)
  const admitted = admit({
    ...placedIn(workspace),
    kind,
    text,
    // The user has seen it and accepted it.
    author: 'user',
    importance: USUAL_IMPORTANCE,
    sensitive: (kind === 'user' && soundsSensitive(text)) || undefined,
    source: { how: 'imported' },
  })
  const createdAt = new Date(Math.min(now, Date.parse(date ?? '') || now)).toISOString()
  // The ids of forgotten memories are kept for good, so an id that follows from the note keeps it forgotten.
  return { id: idFrom(`note\n${notes.owner}\n${normalizedText(text)}`), ...admitted, createdAt }
}

/** Notes add to what she knows, and never replace any of it. */
function sortItems(
  store: MemoryStore,
  items: readonly Item[],
  notes: Notes,
  choices: NoteChoices,
  now: number,
) {
  const applies = ({ workspace }: Memory) =>
    workspace === undefined || workspace === (notes.owner ?? notes.here?.workspace)
  // Earlier versions count too, so that a note that the user has since edited does not come back.
  const knownTexts = new Set(store.all.filter(applies).map(({ text }) => normalizedText(text)))
  const forgottenIds = new Set(store.forgettings.flatMap(({ ids = [] }) => ids))
  const isAboutUser = (memory: Memory) => memory.kind === 'user' && applies(memory) && store.isCurrent(memory)
  const isContradicted = (text: string) =>
    isNaming(text)
      ? store.current(isAboutUser).some((memory) => isNaming(memory.text))
      : store.index.search(text, 10, isAboutUser).some(({ memory }) => areOpposed(text, memory.text))

  function objectionTo({ id, text }: Memory): NoteItem['leftOut'] {
    if (store.get(id) || knownTexts.has(normalizedText(text))) return 'known'
    if (forgottenIds.has(id) || wasForgotten(store, text, 0)) return 'forgotten'
    return isContradicted(text) ? 'outdated' : undefined
  }

  const memories: Memory[] = []
  const listed: NoteItem[] = []
  for (const item of new Map(items.map((one) => [normalizedText(one.text), one])).values()) {
    const { text, heading } = item
    const kind = Object.hasOwn(choices, text) ? choices[text] : kindOfNote(text, heading)
    if (kind !== 'fact' && kind !== 'rule') continue
    const memory = text.length <= MAX_TEXT ? memoryOf(item, kind, notes, now) : undefined
    const leftOut = memory ? objectionTo(memory) : 'too-long'
    if (memory && !leftOut) memories.push(memory)
    listed.push({ text, kind, workspace: memory?.workspace, leftOut })
  }
  return { memories, listed }
}

export function createNotesImporter({ state, file }: MemoryRuntime): NotesImporter {
  return {
    async preview(notes) {
      const { items, codeBlocks } = await read(notes)
      return { items: sortItems(await file.read(), items, notes, {}, state.now()).listed, codeBlocks }
    },
    async keep(notes, choices) {
      const { items, codeBlocks } = await read(notes)
      return file.append((store) => {
        const { memories, listed } = sortItems(store, items, notes, choices, state.now())
        return { entries: memories, result: { items: listed, codeBlocks } }
      })
    },
  }
}
