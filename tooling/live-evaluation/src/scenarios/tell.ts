import { join } from 'node:path'
import { type Dsh, type Session, waitFor } from '@persona-core/testkit'
import { linesOf, type Trial } from '../trial.ts'

/** The first retry comes after two seconds, and later ones too late to wait for. */
const ATTEMPTS = 2
/** A model on the user's own machine may take minutes for one answer. */
export const PATIENCE_MS = 10 * 60_000

/** The background calls in which she has reviewed turns so far. */
export const reviewsOf = (dsh: Dsh) =>
  linesOf<{ purpose: string; outcome: string }>(join(dsh.dataDir, 'background/journal.jsonl')).filter(
    ({ purpose }) => purpose === 'review',
  )

/** Waits until a review after the first `before` has been stored, or has failed for the second time. */
export async function waitForReview(dsh: Dsh, session: Session, before = 0): Promise<void> {
  await waitFor(async () => {
    const calls = reviewsOf(dsh).slice(before)
    if (calls.at(-1)?.outcome !== 'ok') return calls.length >= ATTEMPTS
    return (await session.command('/persona usage')).includes('Jobs: 0 waiting')
  }, PATIENCE_MS)
}

/** Says one thing in a session of its own, and gives her the time to learn from it. */
export async function tell(trial: Trial, dsh: Dsh, text: string): Promise<void> {
  const before = reviewsOf(dsh).length
  const session = await dsh.session()
  await trial.say(session, text)
  if (trial.arm === 'bare') return
  await waitForReview(dsh, session, before)
  trial.noteAnswers()
}
