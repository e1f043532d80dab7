export default {
  added: (names: readonly string[]) => `New skills: ${names.join(', ')}`,
  updated: (names: readonly string[]) => `Skills brought up to date: ${names.join(', ')}`,
  deleted: (names: readonly string[]) => `Skills deleted here, as on the other machine: ${names.join(', ')}`,
  broken: (names: readonly string[]) =>
    `Skills that are left out, as a SKILL.md is broken: ${names.join(', ')}`,
}
