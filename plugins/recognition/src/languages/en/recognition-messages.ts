export default {
  summaries: {
    show: 'Show whether you sound like yourself',
    me: 'Tell her that it is you',
    reset: 'Forget how you type, on one device or all',
  },
  states: {
    usual: 'You sound like yourself.',
    unsure: 'You do not sound quite like yourself. If it is you, say so, or use /persona me.',
    stranger:
      'You sound like someone else, so she keeps personal matters back. If it is you, say so, or use /persona me.',
  },
  devices: {
    headless: 'headless',
    desktop: 'desktop',
    phone: 'phone',
  },
  profile: (device: string, language: string, progress: string) =>
    `Profile ${device}, ${language}: ${progress}`,
  learning: (count: number, needed: number) => `${count} of the ${needed} messages needed`,
  learned: (count: number) => `${count} messages`,
  noProfile: (needed: number) => `No profile yet: she judges nobody before ${needed} messages.`,
  doubts: (unsure: number, stranger: number) =>
    `Became unsure: ${unsure}. Took you for a stranger: ${stranger}.`,
  endings: (word: number, memory: number, itself: number) =>
    `Ended by your word: ${word}, by a shared memory: ${memory}, by itself: ${itself}.`,
  sensitivity: (level: string) =>
    `Sensitivity is ${level}. Lower it in the row config if you often have to say that it is you.`,
  unknownDevice: (devices: string) => `The devices are ${devices}.`,
  reset: 'Reset. She will learn how you type afresh.',
}
