import { counted } from '@persona-core/text/messages'

// The model is told learned rules in the words of `rule` below.

export default {
  summaries: {
    overview: 'Show what was rewritten, and how well her voice holds',
    try: 'Test her tone rules on a text',
    rules: 'List the rules that she learned from your corrections',
    undo: 'Remove a learned rule, by default the newest',
    clear: 'Delete the record of rewrites',
  },
  noText: 'Give a text to try: /persona tone try <text>',
  textTooLong: (limit: number) => `The text must be at most ${limit} characters.`,
  notNumber: 'Give the number of a rule, as listed by /persona tone rules.',
  removed: (rule: string) => `Removed: ${rule}`,
  cleared: 'The record of rewrites is empty.',
  modeNames: {
    work: 'work',
    chat: 'chat',
  },
  modes: (names: string[]) => `Rewriting in: ${names.join(', ') || 'no mode'}.`,
  modelOn: 'Model rewriting: on, so short replies do not stream.',
  modelOff: 'Model rewriting: off.',
  scores: (scores: string) => `Voice scores, oldest first: ${scores || 'none yet'}`,
  rewrites: 'Latest rewrites:',
  noRewrites: 'Nothing has been rewritten yet.',
  dropped: '(dropped)',
  rules: 'Learned rules (/persona tone undo <number> removes one):',
  noRules: 'She has learned no rules.',
  noRulesHint: 'Tell her, for example, "stop calling me boss".',
  noSuchRule: (number: number) => `There is no rule ${number}. /persona tone rules lists them.`,
  rulesChanged: 'The rules have changed meanwhile. Nothing was removed.',
  applied: (rules: string) => `Rules: ${rules}.`,
  noneApplied: 'No rule applies.',
  score: (score: string) => `Voice score before rewriting: ${score}.`,
  ruleNames: {
    emoji: 'emoji',
    phrase: 'phrase',
    pronoun: 'pronoun',
    ending: 'ending',
    model: 'model',
  },
  rule: {
    banned: (phrases: string) => `never say ${phrases}`,
    emojiOn: 'emoji are fine',
    emojiOff: 'no emoji',
    politeness: {
      casual: 'casual speech',
      neutral: 'neutral speech',
      polite: 'polite speech',
      formal: 'formal speech',
    },
    address: (name: string) => `call the user ${name}`,
    style: (style: string) => `style: ${style}`,
  },
  status: (rules: number, rewrites: number) =>
    `She has learned ${counted(rules, 'rule')} for her tone, and the Tone log holds ${counted(rewrites, 'rewrite')}.`,
  doctor: {
    dictionaryLoaded: 'The Japanese dictionary is loaded.',
    dictionaryWaiting: 'The Japanese dictionary is not loaded, and loads when first needed.',
    modelOn: 'Model rewriting is on: short replies wait for a second call, and do not stream.',
  },
  erased: (count: number) => `${counted(count, 'entry', 'entries')} of the Tone log`,
}
