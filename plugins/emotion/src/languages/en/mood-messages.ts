export default {
  summaries: {
    show: 'Explain how she feels, and what moved her',
    undo: 'Say "that was not about you" of a message, by default the latest offence',
    reset: 'Clear her mood, hurt and coldness',
  },
  mood: (value: string) => `Mood ${value} (-1 to 1)`,
  hurt: (value: string) => `Hurt ${value} (0 to 1)`,
  coldness: (level: number) => `Coldness ${level} (0 to 4)`,
  undoHint: '/persona mood undo <number> tells her "that was not about you".',
  resetHint: '/persona mood reset clears it.',
  noOffence: 'She has taken nothing as an offence lately.',
  notListed: 'That is not among what moved her. /persona mood lists what did.',
  notNumber: 'Give the number that /persona mood shows, or nothing.',
  undone: (message: string) => `Undone, in her feelings and in the relationship: ${message}`,
  reset: 'Her mood, hurt and coldness are reset.',
}
