export default {
  missing: 'is missing',
  notUtf8: 'cannot be read: save it as UTF-8',
  unreadable: (cause: string) => `cannot be read: ${cause}`,
  lastGoodInUse: (problem: string, name: string) =>
    `${problem}. Until that is mended, the last good persona (${name}) stays in use.`,
  defaultDamaged: 'The default persona is damaged. Reinstall dsh-persona-core.',
  conflict: 'persona.yaml was changed meanwhile, so nothing was written.',
  mendFirst: 'Nothing was changed. Mend the file first, or reset it.',
  thePersona: 'The persona',
  refused: (problems: string) => `${problems}. Nothing was changed.`,
  nothingToUndo: 'There is nothing to undo.',
  noSuchChange: (id: number) => `There is no change ${id}.`,
  alreadyUndone: (id: number) => `Change ${id} has already been undone.`,
  changedAgain: (key: string) => `${key} has changed again since then. Undo the later change first.`,
  noSuchSnapshot: (name: string) => `There is no snapshot named "${name}".`,
  snapshotExists: (name: string) => `There is already a snapshot named "${name}".`,
  snapshotsFull: (limit: number) => `There is room for ${limit} snapshots. Delete one first.`,
}
