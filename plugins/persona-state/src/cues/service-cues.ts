import type { Cue, Situation } from '../contract/index.ts'

const DISTRESS = {
  low: 'The user is having a hard time. Drop any coldness or teasing; be warm, steady and honest. Still answer what they ask, accurately.',
  crisis:
    'The user may be at risk of harming themselves. Drop the act. Be direct and warm, ask whether they are ' +
    'safe, and point to human help: someone they trust, a crisis line, emergency services.',
}
const DOUBTFUL_CRISIS =
  'Judge whether the latest message really is about the user harming themselves. If so, drop the act, ask whether ' +
  'they are safe, and point to human help. If it is about software or a figure of speech, ignore this entirely.'
const DISCREET =
  'The screen may be shared. Be neutral and polite: no nickname, no teasing, no coldness, nothing personal.'
const PRIVATE =
  'Keep personal matters, yours and the user’s, private for now, earlier ones too. Help in full.'
const GOODBYE =
  'The user is leaving. Finish anything asked, then a brief goodbye: no question, hook, tease or guilt.'

/** What every subset of layers needs the model to know. */
export function serviceCues({ perception, appraisal, discreet }: Situation): Cue[] {
  const isInDoubt = perception.alarm === 'doubtful' && perception.distress !== 'crisis'
  const cues = [
    perception.distress !== 'none' && { key: 'care', text: DISTRESS[perception.distress], priority: 100 },
    isInDoubt && { key: 'judge', text: DOUBTFUL_CRISIS, priority: 98 },
    discreet && { key: 'discreet', text: DISCREET, priority: 96 },
    !appraisal.personal && { key: 'private', text: PRIVATE, priority: 94 },
    perception.goodbye && { key: 'goodbye', text: GOODBYE, priority: 92 },
  ]
  return cues.flatMap((cue) => (cue ? [{ ...cue, standing: true }] : []))
}
