export default {
  summary: 'Make her your own in a short interview, or begin from a starter',
  howToStart: (languages: string, starters: string) =>
    `Start with /persona setup [${languages}], or take a starter: /persona setup ${starters}.`,
  notUnderWay: 'No setup is under way.',
  cancelled: 'Setup cancelled. Nothing was changed.',
  noDraft: 'There is no draft yet.',
  changedMeanwhile:
    'persona.yaml was changed meanwhile. Run /persona setup save again to replace her all the same.',
  saved: (name: string) => `Saved. She is ${name} from your next message. /persona undo takes that back.`,
  movingIn:
    'She need not start blank: /persona catch-up offers to learn from your earlier dsh sessions, and /persona import <file> takes notes such as a CLAUDE.md.',
  fromAnswers: (reason: string) => `Made from your answers alone (${reason}).`,
  notAChoice: (count: number) => `Answer with a number from 1 to ${count}, or skip.`,
  starterDamaged: (id: string) => `The starter "${id}" is damaged. Reinstall dsh-persona-core.`,
}
