import * as v from 'valibot'
import type {
  Alarm,
  Conversation,
  Distress,
  Erasure,
  HumanMessage,
  LabelledTurn,
  Moment,
  Surroundings,
} from '../contract/index.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'

const HOUR = 3_600_000
/** The crisis cue gives way to the gentler one after an hour, and that to none after another. */
const CRISIS_LASTS_MS = HOUR
const DISTRESS_LASTS_MS = 2 * HOUR
const KEPT_WORKSPACES = 200
/** Enough for the latest message of every open tab, and for more alarms than two hours of talk hold. */
const KEPT_MESSAGES = 40

/** A message's id and time; never its text. */
const messageEntries = { id: v.string(), at: v.number() }

const Stored = v.object({
  lastTalkAt: v.optional(v.number()),
  /** The messages that showed distress, by the rules or by a model's label. */
  alarms: v.optional(v.array(v.object({ ...messageEntries, level: v.picklist(['low', 'crisis']) })), []),
  /** Release 0.1.0 kept only the times of the latest alarms. */
  distressAt: v.optional(v.number()),
  crisisAt: v.optional(v.number()),
  /** The modes that a model gave the latest messages. */
  modes: v.optional(v.array(v.object({ ...messageEntries, mode: v.picklist(['work', 'chat']) })), []),
  /** The latest that a browser gave. */
  timeZone: v.optional(v.string()),
  workspaces: v.optional(v.array(v.string()), []),
})
type Stored = v.InferOutput<typeof Stored>
type Unsaved = Pick<Stored, 'lastTalkAt' | 'timeZone' | 'alarms'>
type Heard = Moment & { readonly message: HumanMessage }

const NOTHING_UNSAVED: Unsaved = { alarms: [] }

const latest = <T extends { at: number }>(entries: T[]) =>
  entries.sort((a, b) => a.at - b.at).slice(-KEPT_MESSAGES)

function including(stored: Stored, unsaved: Unsaved): Stored {
  const alarms = unsaved.alarms.filter(({ id }) => !stored.alarms.some((known) => known.id === id))
  return { ...stored, ...unsaved, alarms: [...stored.alarms, ...alarms].slice(-KEPT_MESSAGES) }
}

function distressOf({ alarms, crisisAt, distressAt }: Stored, ageOf: (at: number) => number): Distress {
  const lasts = (times: (number | undefined)[], ms: number) =>
    times.some((at) => at !== undefined && ageOf(at) < ms)
  const crises = alarms.filter(({ level }) => level === 'crisis')
  if (lasts([crisisAt, ...crises.map(({ at }) => at)], CRISIS_LASTS_MS)) return 'crisis'
  return lasts([distressAt, ...alarms.map(({ at }) => at)], DISTRESS_LASTS_MS) ? 'low' : 'none'
}

/** What all tabs share about the user: when they last wrote, from which time zone, and whether they are in distress. */
export function createPresence(surroundings: Surroundings) {
  const file = surroundings.document<Stored>('presence.json', {
    version: 1,
    schema: Stored,
    initial: { workspaces: [], alarms: [], modes: [] },
  })
  /** Known here but not yet on disk, which no turn waits for. */
  let unsaved = NOTHING_UNSAVED
  const read = () => including(file.read(), unsaved)

  async function update(change: (stored: Stored) => Stored): Promise<void> {
    const saving = unsaved
    await file.update((stored) => change(including(stored, saving)))
    const alarms = unsaved.alarms.filter((alarm) => !saving.alarms.includes(alarm))
    unsaved = unsaved === saving ? NOTHING_UNSAVED : { ...unsaved, alarms }
  }

  const changeWorkspaces = (change: (workspaces: readonly string[]) => string[]) =>
    file.update((stored) => ({ ...stored, workspaces: change(stored.workspaces) }))

  const save = (session: Conversation) =>
    update((stored) => {
      const workspaces = new Set(stored.workspaces)
      if (!session.confidential) workspaces.add(session.workspace)
      return { ...stored, workspaces: [...workspaces].slice(-KEPT_WORKSPACES) }
    })

  return {
    read,
    save,
    // The distance counts either way, so that a clock set back cannot make it last for ever.
    distress: () => distressOf(read(), (at) => Math.abs(surroundings.now() - at)),
    distressAt: (time: number) => distressOf(read(), (at) => (at > time ? Infinity : time - at)),
    labelledMode: (messageId: string) => read().modes.find(({ id }) => id === messageId)?.mode,

    hear({ session, now, message }: Heard, alarm: Alarm, timeZone: string | undefined): void {
      unsaved = { ...unsaved, lastTalkAt: now, ...(timeZone && { timeZone }) }
      if (alarm === 'none' || alarm === 'doubtful') return
      unsaved = { ...unsaved, alarms: [...unsaved.alarms, { id: message.id, at: now, level: alarm }] }
      // Other processes must know of this before the turn ends.
      surroundings.defer(SERVICE_NAME, save(session))
    },

    /** A label ends a false alarm, and starts a missed one from the time of its turn. */
    relabel(turns: readonly LabelledTurn[]): Promise<void> {
      const labelled = turns.flatMap(({ at, messages }) =>
        messages.map(({ id, labels }) => ({ id, at, ...labels })),
      )
      const isOther = (stored: { id: string }) => !labelled.some(({ id }) => id === stored.id)
      const alarms = labelled.flatMap(({ id, at, distress }) =>
        distress === 'none' ? [] : { id, at, level: distress },
      )
      const modes = labelled.map(({ id, at, mode }) => ({ id, at, mode }))
      return update((stored) => ({
        ...stored,
        alarms: latest([...stored.alarms.filter(isOther), ...alarms]),
        modes: latest([...stored.modes.filter(isOther), ...modes]),
      }))
    },

    async moveWorkspace({ from, to }: { from: string; to: string }): Promise<void> {
      if (file.read().workspaces.includes(from))
        await changeWorkspaces((workspaces) => [
          ...new Set(workspaces.map((path) => (path === from ? to : path))),
        ])
    },

    async erase(erasure: Erasure, appliesIn: (workspace: string, here: string) => boolean): Promise<void> {
      if (erasure.kind === 'everything') unsaved = NOTHING_UNSAVED
      if (erasure.kind === 'workspace')
        await changeWorkspaces((workspaces) =>
          workspaces.filter((path) => !appliesIn(erasure.workspace, path)),
        )
    },
  }
}

export type Presence = ReturnType<typeof createPresence>
