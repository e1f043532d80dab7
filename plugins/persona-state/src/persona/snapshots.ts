import type { PersonaSnapshots } from '../contract/index.ts'
import { personaFileMessages } from '../languages/persona-file-messages.ts'
import type { Records } from './records.ts'
import type { Writer } from './writer.ts'

const MAX_SNAPSHOTS = 50

export function createSnapshots(
  document: Records['snapshots'],
  writer: Writer,
  take: () => { at: number; text: string },
): PersonaSnapshots {
  function find(name: string) {
    const snapshot = document.read().snapshots.find((candidate) => candidate.name === name)
    if (!snapshot) throw new Error(personaFileMessages().noSuchSnapshot(name))
    return snapshot
  }

  return {
    list: () => document.read().snapshots.map(({ name, at }) => ({ name, at })),
    async save(name) {
      await document.update(({ snapshots }) => {
        if (snapshots.some((snapshot) => snapshot.name === name)) {
          throw new Error(personaFileMessages().snapshotExists(name))
        }
        if (snapshots.length >= MAX_SNAPSHOTS) {
          throw new Error(personaFileMessages().snapshotsFull(MAX_SNAPSHOTS))
        }
        return { snapshots: [...snapshots, { name, ...take() }] }
      })
    },
    restore: (source, name) => writer.write(() => ({ source, kind: 'restore', text: find(name).text })),
    async remove(name) {
      await document.update(({ snapshots }) => {
        const removed = find(name)
        return { snapshots: snapshots.filter((snapshot) => snapshot !== removed) }
      })
    },
  }
}
