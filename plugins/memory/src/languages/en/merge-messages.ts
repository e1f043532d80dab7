export default {
  memories: (count: number) => `New memories: ${count}`,
  rules: (count: number) => `New rules: ${count}`,
  reminders: (count: number) => `New reminders: ${count}`,
  versions: (count: number) => `Earlier versions of memories: ${count}`,
  updated: (count: number) => `Memories brought up to date: ${count}`,
  withheld: (count: number) => `Memories taken out of use, as you asked her to forget the like: ${count}`,
  erased: (count: number) => `Memories erased here, as the other machine forgot them: ${count}`,
  journal: (count: number) => `Journal entries added or completed: ${count}`,
  journalErased: (count: number) => `Journal entries erased here, as on the other machine: ${count}`,
  keptOut: (count: number) => `Memories in the backup that were forgotten here, and stay forgotten: ${count}`,
  unreadable: (count: number) =>
    `Lines of the backup's memory file that cannot be read, and are left out: ${count}`,
  newer: 'a memory file was written by a newer version of dsh-persona-core.',
  tooLarge: 'together, the memories would be past the size limit of their file.',
}
