export default {
  failed: (why: string) => `Nothing was merged, and nothing has changed: ${why}`,
  unreadable: {
    ours: (file: string, why: string) => `this machine's ${file} cannot be read (${why}).`,
    theirs: (file: string, why: string) => `the backup's ${file} cannot be read (${why}).`,
  },
  tooLarge: 'together, the two would be past the size limit of a file.',
  layerOff: (layer: string) =>
    `The ${layer} layer is off, so its part of the backup is left out. Switch it on and merge again to get it.`,
  mayRevive:
    'The memory layer is off, so this restore cannot tell what was forgotten since the backup, and brings it back.',
  relationship: 'The relationship takes the higher closeness and trust, and the earlier first day.',
  offEverywhere: 'She is switched off everywhere, as on the other machine.',
  learningPaused: 'Learning is paused, as on the other machine.',
  discreet: 'Discreet mode is on, as on the other machine.',
  marked: {
    off: (folder: string) => `Marked off: ${folder}`,
    confidential: (folder: string) => `Marked confidential: ${folder}`,
  },
  sameProject: (there: string, here: string) => `${there} is the same project as ${here}.`,
  waitsForClone: (path: string) =>
    `${path} is not known here yet. What she keeps for it follows when you open a clone of it.`,
  waitsForLink: (path: string) =>
    `${path} is not known here. To give a folder what she keeps for it, run this there: /persona workspaces link ${path}`,
}
