import type { Lesson, PolicyQuestion, Refusal, Subject } from '../contract/index.ts'

// Every privacy decision of the product, as pure rules. `circumstances.ts` looks up the facts that they need.

/** Where a text is about to be told to a model, or where it was said. */
export interface Setting {
  readonly workspace: string
  readonly confidential: boolean
  /** Why nothing at all may be told or learned there. */
  readonly off: boolean
  readonly subagent: boolean
  /** The intimacy gate is open. */
  readonly gateOpen: boolean
  /** Nothing personal may be learned: discreet mode, or doubt about who is typing. */
  readonly hold: boolean
  readonly paused: boolean
}

export interface Circumstances {
  isDiscreet(): boolean
  isConfidential(workspace: string): boolean
  /** Whether what is kept for the first workspace applies in the second. */
  appliesIn(workspace: string, here: string): boolean
  /** While the switches cannot be read, nobody knows where she was told not to learn. */
  areSwitchesUnreadable(): boolean
  settingOf(place: Extract<PolicyQuestion, { use: 'learn' }>['from']): Setting
}

export function refusal(question: PolicyQuestion, circumstances: Circumstances): Refusal | undefined {
  const { isConfidential, appliesIn, settingOf } = circumstances
  const isConfidentialElsewhere = ({ workspace }: Subject, here: string | undefined) =>
    workspace !== undefined && isConfidential(workspace) && !(here && appliesIn(workspace, here))

  switch (question.use) {
    case 'show': {
      const { what, to } = question
      // A client's name on a shared screen is as bad as a personal fact.
      const delicate = what.personal || isConfidentialElsewhere(what, to.session?.workspace)
      return delicate && !to.revealed && circumstances.isDiscreet() ? 'private' : undefined
    }
    case 'tell': {
      const { off, subagent, gateOpen, workspace } = settingOf(question.in)
      if (off) return 'off'
      if (isConfidentialElsewhere(question.what, workspace)) return 'confidential'
      if (!question.what.personal) return undefined
      return subagent ? 'subagent' : gateOpen ? undefined : 'private'
    }
    case 'send':
      return isConfidentialElsewhere(question.what, undefined) ? 'confidential' : undefined
    case 'learn':
      if (circumstances.areSwitchesUnreadable()) return 'off'
      return refusalToLearn(question.what, settingOf(question.from), question.asked)
  }
}

function refusalToLearn(lesson: Lesson, setting: Setting, asked = false): Refusal | undefined {
  const { author = 'user', personal, needsUser } = lesson
  const staysHere = lesson.workspace === setting.workspace
  if (setting.off) return 'off'
  if (setting.subagent) return 'subagent'
  if (setting.paused && !asked) return 'paused'
  if (personal && setting.hold) return 'private'
  if (setting.confidential && !staysHere) return 'confidential'
  if (needsUser && author !== 'user') return 'not the user'
  // Outside text is at most an observation about the work, in the workspace where it was seen.
  if (author === 'outside' && (personal || !staysHere)) return 'not the user'
  return undefined
}
