import { counted } from '@persona-core/text/messages'

export default {
  hidden: 'This is personal, and discreet mode is on. To see it all the same, add --reveal.',
  tooLong: (limit: number) => `A command may be at most ${limit} characters long.`,
  noSuchCommand: 'There is no such subcommand with the layers that are on.',
  layerOff: 'The layer that does this is not on.',
  usage: (line: string) => `Usage: ${line}`,
  help: {
    summary: 'This list',
    fromLayer: (layer: string) => `More, from ${layer}`,
    groups: {
      overview: 'See how she is doing',
      privacy: 'Turn her off, or keep things private',
      character: 'Shape who she is and how she talks',
      memory: 'See and correct what she remembers',
      skills: 'Manage the skills that she has learned',
      relationship: 'Look after her mood and your shared dates',
      data: 'Move, back up or erase her data',
    },
  },
  import: {
    summary: 'Import a file, whose kind is told by its content',
    noPath: 'Give the path of a file.',
    tooLarge: (megabytes: number) => `A file to import may be at most ${megabytes} MB.`,
    noFile: (path: string) => `There is no file at ${path}.`,
    noImporter: 'None of the layers that are on imports files.',
    unknownKind: (kinds: string[]) => `Nothing was imported: the file is not ${kinds.join(', or ')}.`,
  },
  learning: {
    summary: 'Pause or resume learning from conversation',
    paused: 'Learning is paused. She keeps only what you ask her to, and what you said before the pause.',
    running: 'Learning is not paused: she learns from conversation by herself.',
    disabled: (layer: string, setting: string) =>
      `For ${layer}, it is switched off by \`${setting}\` in that row’s config.`,
  },
  preview: {
    summary: 'The exact section and cues that the model gets, with their size',
    section: (tokens: number) => `System prompt section (about ${tokens} tokens)`,
    cues: (tokens: number) =>
      `Cues in force, each sent only when the history lacks it (about ${tokens} tokens)`,
    none: '(none)',
  },
  erasure: {
    unreadableSwitches: (file: string, cause: string) =>
      `Nothing was changed: the backup's ${file} cannot be read (${cause}).`,
    incomplete: (faults: string) => `Not everything could be erased. ${faults}`,
    lines: (count: number, file: string) => `${counted(count, 'line')} of ${file}`,
  },
  sessionsUnreadable: 'dsh cannot read sessions at the moment',
}
