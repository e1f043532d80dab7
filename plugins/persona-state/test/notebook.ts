import { waitFor } from '@persona-core/testkit/harness'
import * as v from 'valibot'

/** A layer that keeps all that is said, by workspace, and tells her what it has for the session's. */
export const notebook = {
  inject: ['personaState'],
  apply({ personaState: state }) {
    const schema = v.object({ notes: v.array(v.object({ workspace: v.string(), text: v.string() })) })
    const file = state.document('notebook.json', { version: 1, schema, initial: { notes: [] } })
    const change = async (edit) => void (await file.update(({ notes }) => ({ notes: edit(notes) })))
    state.join({
      name: 'notebook',
      compose({ session }) {
        const notes = file
          .read()
          .notes.filter(({ workspace }) => state.appliesIn(workspace, session.workspace))
        return [{ key: 'notes', text: `Noted: ${notes.map(({ text }) => text).join()}.`, priority: 50 }]
      },
      settle: ({ session: { workspace }, message: { text } }) =>
        text === 'hello' ? undefined : change((notes) => [...notes, { workspace, text }]),
      moveWorkspace: ({ from, to }) =>
        change((notes) => notes.map((note) => (note.workspace === from ? { ...note, workspace: to } : note))),
      erase: ({ kind, workspace }) =>
        kind === 'workspace'
          ? change((notes) => notes.filter((note) => !state.appliesIn(workspace, note.workspace)))
          : undefined,
    })
  },
}

/** What she is told of the notebook with the first message of a new session. */
export async function notedIn(dsh, cwd) {
  const { cues } = await (await dsh.session({ cwd })).say('hello')
  return /Noted: (.*)\./.exec(cues)?.[1]
}

export async function note(dsh, cwd, text) {
  const session = await dsh.session({ cwd })
  await session.say(text)
  await waitFor(async () => (await dsh.read('notebook.json').catch(() => '')).includes(text))
  return session
}
