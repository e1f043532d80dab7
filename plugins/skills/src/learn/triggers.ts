// Decides, without a model, whether finished work may hold a lesson. A hit costs one background call, and the
// model may still find nothing to keep; a miss can be made up for with /persona skills learn.
import { createHash } from 'node:crypto'
import { compileMatcher, fold } from '@persona-core/text'
import { correctionWords } from '../languages/correction-words.ts'
import type { Outcome } from '../store/history.ts'
import { fitsTemplate, isEveryday, withoutEnvironment } from './shell.ts'
import { isFailure, isRun, isSuccess, programOf, type Run, type Step } from './steps.ts'

/** A single command needs no skill, so a method has at least two. */
const STEPS_IN_A_METHOD = 2
/** Twice may be chance; the third time is a habit. */
const EARLIER_OCCURRENCES = 2

const corrections = compileMatcher(correctionWords)

/** Whether `step` is a success of what `failure` ended with, which is where a chain of commands stops. */
function repeats(step: Step, failure: Run): boolean {
  return isSuccess(step) && step.actions.includes(failure.actions.at(-1) ?? '')
}

/** Whether a success stands in for a failure: it is the same program, or it does more than everyday upkeep. */
function mayReplace(action: string, failure: Run): boolean {
  const failed = failure.actions.at(-1) ?? ''
  return (
    !isEveryday(action) ||
    action
      .split(' ')
      .slice(1)
      .some((word) => failed.split(' ').includes(word))
  )
}

/**
 * Whether `failure` was overcome by another method. Editing the code until a command passes is ordinary work, and
 * a command that passes when simply tried again had a passing failure. Neither counts.
 */
function wasOvercome(failure: Run, later: readonly Step[]): boolean {
  const retry = later.findIndex((step) => repeats(step, failure))
  const attempts = retry < 0 ? later : later.slice(0, retry + 1)
  const edited = attempts.some(({ kind }) => kind === 'edit')
  const others = attempts
    .filter(isSuccess)
    .flatMap(({ actions }) => actions)
    .filter((action) => !failure.actions.includes(action))
  if (retry >= 0) return !edited && others.length > 0

  // After an edit, a narrower or wider run of the same program only shows that the edit worked.
  const rerunsProgram = (action: string) =>
    action === withoutEnvironment(action) && failure.actions.map(programOf).includes(programOf(action))
  return others.some((action) => mayReplace(action, failure) && !(edited && rerunsProgram(action)))
}

/** Something failed and then succeeded in another way, perhaps after the user's answer to the turn `before`. */
export function showsRecovery(before: readonly Step[], steps: readonly Step[]): boolean {
  const programs = steps.filter(isRun).flatMap(({ actions }) => actions.map(programOf))
  const leftOpen = before.filter(isRun).at(-1)
  const isTakenUp =
    leftOpen?.ok === false && leftOpen.actions.some((one) => programs.includes(programOf(one)))
  const all = isTakenUp ? [leftOpen, ...steps] : steps
  return all.some((step, index) => isFailure(step) && wasOvercome(step, all.slice(index + 1)))
}

/** The user objected to what had been run, and a command that had not been run before then succeeded. */
export function showsCorrection(prose: string, before: readonly Step[], steps: readonly Step[]): boolean {
  const actions = (some: readonly Run[]) => some.flatMap((step) => step.actions)
  const tried = actions(before.filter(isRun))
  // Everyday commands after an edit show that the objection was to the code, and not to the method.
  const edited = steps.some(({ kind }) => kind === 'edit')
  const isNew = (action: string) => !tried.includes(action) && !(edited && isEveryday(action))
  return tried.length > 0 && actions(steps.filter(isSuccess)).some(isNew) && corrections.test(fold(prose))
}

/** Hashes of the commands that worked, less their numbers and quoted texts, so that none is kept as text. */
export function fingerprintsOf(steps: readonly Step[]): string[] {
  const shapes = steps
    .filter(isSuccess)
    .flatMap(({ actions }) => actions)
    .filter((action) => !isEveryday(action))
    .map((action) => action.replace(/"[^"]*"|'[^']*'|\d+/g, '_'))
  return [...new Set(shapes)].map((shape) => createHash('sha256').update(shape).digest('hex').slice(0, 8))
}

/** The earlier work in which the same steps were taken, if there is enough of it and none has been studied. */
export function recurrencesOf<Work extends { fingerprints: readonly string[]; studied: boolean }>(
  fingerprints: readonly string[],
  earlier: readonly Work[],
): Work[] {
  const alike = earlier.filter(
    (work) => work.fingerprints.filter((one) => fingerprints.includes(one)).length >= STEPS_IN_A_METHOD,
  )
  const isNewHabit = alike.length >= EARLIER_OCCURRENCES && !alike.some(({ studied }) => studied)
  return isNewHabit ? alike.slice(-EARLIER_OCCURRENCES) : []
}

/** A use failed if one of the skill's `commands`, or the work's last command, failed and never passed afterwards. */
export function outcomeOf(commands: readonly string[], steps: readonly Step[]): Outcome {
  const runs = steps.filter(isRun)
  const isSkills = ({ actions }: Run) =>
    actions.some((action) => commands.some((command) => fitsTemplate(action, command)))
  const failedForGood = (run: Run, index: number) =>
    !run.ok && !runs.slice(index + 1).some((later) => repeats(later, run))
  const failed = runs.some(
    (run, index) => failedForGood(run, index) && (isSkills(run) || run === runs.at(-1)),
  )
  return failed ? 'failed' : 'succeeded'
}
