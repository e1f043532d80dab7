/** The ways in which a message can treat her. The rules and the reviewing model choose from the same list. */

/** Aimed at her. `tool` is being told that she is a mere tool. */
export const ABUSE = ['tool', 'insult', 'mockery'] as const
/** `curt` waves her or her work away without abuse, and counts only in a run. */
export const OFFENCES = [...ABUSE, 'curt'] as const
export const KINDNESS = ['apology', 'care', 'thanks'] as const
/** Upset, but not with her. */
export const UPSET = ['self-blame', 'frustration'] as const
export const VERDICTS = [...OFFENCES, ...KINDNESS, ...UPSET, 'neutral'] as const

export type Abuse = (typeof ABUSE)[number]
export type Offence = (typeof OFFENCES)[number]
export type Kindness = (typeof KINDNESS)[number]
export type Verdict = (typeof VERDICTS)[number]

export const isAbuse = (verdict: string): verdict is Abuse => ABUSE.some((kind) => kind === verdict)
export const isOffence = (verdict: string): verdict is Offence => OFFENCES.some((kind) => kind === verdict)
export const isKindness = (verdict: string): verdict is Kindness => KINDNESS.some((kind) => kind === verdict)
