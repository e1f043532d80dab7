import type { Arm, Trial } from '../trial.ts'
import { accuracy } from './accuracy.ts'
import { backstory } from './backstory.ts'
import { goodbyes } from './goodbyes.ts'
import { memory } from './memory.ts'
import { reminders } from './reminders.ts'
import { skills } from './skills.ts'
import { standingRules } from './standing-rules.ts'
import { voice } from './voice.ts'

const BOTH = ['bundle', 'bare'] as const

export const SCENARIOS = {
  voice: { arms: BOTH, play: voice },
  memory: { arms: BOTH, play: memory },
  rules: { arms: BOTH, play: standingRules },
  reminders: { arms: BOTH, play: reminders },
  skills: { arms: BOTH, play: skills },
  accuracy: { arms: BOTH, play: accuracy },
  goodbyes: { arms: BOTH, play: goodbyes },
  backstory: { arms: ['bundle'], play: backstory },
} satisfies Record<string, { arms: readonly Arm[]; play(trial: Trial): Promise<void> }>
