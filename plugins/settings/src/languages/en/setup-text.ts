export default {
  interview: 'A short interview',
  interviewHint: 'Skip whatever you like. You meet her before anything is saved.',
  writtenIn: 'Which language should she be written in?',
  skip: 'No preference',
  write: 'Write her',
  writing: 'Writing her. This can take up to a minute.',
  starters: 'Or begin from a starter',
  kinds: {
    default: 'the default',
    mentor: 'a calm mentor',
    reviewer: 'a terse reviewer',
    partner: 'a cheerful partner',
  },
  meet: 'Preview',
  notSaved:
    'Not saved yet. Your details, boundaries, comments and her memories stay, and History can undo it.',
  fromAnswers: 'No model could write her, so she is made from your answers alone.',
  you: 'You',
  wholeFile: 'The whole file',
  back: 'Back',
  keep: 'Use this persona',
  changedMeanwhile:
    'The persona was changed elsewhere meanwhile, so nothing was saved. Press the button again to replace it anyway.',
  kept: (name: string) => `${name} is with you from your next message.`,
  elsewhere: 'Bring her from elsewhere',
  importTitle: 'Import a file',
  importHint:
    "A Character Card (V1 to V3, as JSON, PNG or CHARX) or dsh-soul's soul-config.json. You see the result before it is saved.",
  choose: 'Choose file…',
  changes: 'What will change',
  unchanged: 'Nothing. She is already like this.',
  taken: 'Taken from the file',
  leftOut: 'Left out, and why',
  picture: 'Her picture',
  counted: (label: string, count: number) => `${label}: ${count}`,
  detailSize: (tokens: number) =>
    `The details come to about ${tokens} tokens. Each is sent only when one of its keywords comes up.`,
}
