import type { LearnedRule } from '@persona-core/schema'

/** persona.yaml gives a rule no id, and one turn can teach several at the same time, so it goes by its content. */
export const ruleId = (rule: LearnedRule): string => JSON.stringify(rule)
