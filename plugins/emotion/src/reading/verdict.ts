/** Aimed at her. `tool` is being told that she is a mere tool. */
export const ABUSE = ['tool', 'insult', 'mockery'] as const
export const KINDNESS = ['apology', 'care', 'thanks'] as const
/** Upset, but not with her. */
export const UPSET = ['frustration', 'self-blame'] as const
/** `curt` brushes her aside without abuse, and counts only in a run. */
export const VERDICTS = [...ABUSE, 'curt', ...KINDNESS, ...UPSET, 'neutral'] as const

export type Abuse = (typeof ABUSE)[number]
export type Kindness = (typeof KINDNESS)[number]
export type Verdict = (typeof VERDICTS)[number]

export const isAbuse = (verdict: string): verdict is Abuse => ABUSE.some((kind) => kind === verdict)
export const isKindness = (verdict: string): verdict is Kindness => KINDNESS.some((kind) => kind === verdict)
