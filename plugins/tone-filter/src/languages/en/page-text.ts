export default {
  tab: 'Tone',
  tester: 'Try her rules',
  testerAbout: 'See what the filter would make of a reply. Nothing is saved.',
  sample: 'A reply',
  samplePlaceholder: 'Great question! The cache is stale 🎉',
  mode: 'Mode',
  modes: { chat: 'Chat', work: 'Work' },
  result: 'Result',
  unchanged: 'No rule changes this text.',
  before: 'Before',
  after: 'After',
  dropped: '(dropped)',
  rules: {
    emoji: 'Emoji',
    phrase: 'Banned phrase',
    pronoun: 'Pronoun',
    ending: 'Ending',
    model: 'Model rewrite',
  },

  learned: 'Learned rules',
  learnedAbout: 'What she took from your corrections. They are kept in persona.yaml.',
  noRules: 'No learned rules yet',
  noRulesHint: 'Tell her in conversation, for example “stop calling me boss” or “no more emoji”.',
  neverSay: (phrase: string) => `Never say “${phrase}”`,
  callMe: (name: string) => `Call me “${name}”`,
  emojiOn: 'Emoji are fine',
  emojiOff: 'No emoji',
  politeness: {
    casual: 'Speak casually',
    neutral: 'Speak neutrally',
    polite: 'Speak politely',
    formal: 'Speak formally',
  },
  remove: 'Remove',
  removed: 'The rule was removed.',

  drift: 'How well her voice holds',
  driftAbout:
    'Each reply is scored before it is corrected. Below the threshold, the model gets a short reminder.',
  score: 'Score',
  threshold: 'Threshold',
  noScores: 'Not enough replies yet',
  noScoresHint: 'The chart appears once she has answered twice.',
  modelOn:
    'Model rewriting is on. Short replies wait for a second model call, so they do not stream and cost more.',
  modelOff:
    'A model can also reword short replies (rewrite.enabled). That is off, since it costs streaming and a second call.',

  rewrites: 'Rewrites',
  rewritesAbout: (modes: string[]) =>
    `Applied in: ${modes.join(', ')}. Code, quotations and drafts are never touched.`,
  noModes: 'Rewriting is off in every mode.',
  noRewrites: 'Nothing rewritten yet',
  noRewritesHint: 'When a reply slips out of her voice, it appears here before and after.',
  clear: 'Clear',
  clearMessage: 'This deletes the record of rewrites. Her rules and your conversations stay.',
}
