// What all the fault trials share.
import { type Dsh, type Session, waitFor } from '@persona-core/testkit/harness'
import { USERS } from '../scripted-user.ts'

/** Counts what was put to the test, and tells at once of whatever goes wrong. */
export class Trial {
  faults = 0
  turns = 0
  acknowledged = 0
  readonly problems: string[] = []

  check(holds: unknown, problem: string): void {
    if (holds) return
    this.problems.push(problem)
    console.error(problem)
  }

  async say(session: Session, text: string, when: string) {
    const turn = await session.say(text)
    this.turns++
    this.check(turn.outcome === 'completed', `${when}: a turn ended as ${turn.outcome}`)
    return turn
  }

  async checkHealth(session: Session, when: string): Promise<void> {
    for (const warning of (await session.status()).warnings) this.check(false, `${when}: ${warning}`)
  }

  /** What was said with `workerFact` must come to be remembered, and once only. */
  async checkLearned(dsh: Dsh, numbers: readonly number[], when: string): Promise<void> {
    const counts = async () => {
      const stored = await dsh.read('memory/memories.jsonl')
      return numbers.map((number) => stored.split(`Worker w${number} `).length - 1)
    }
    await waitFor(async () => !(await counts()).includes(0), 60_000).catch(() => {})
    for (const [index, count] of (await counts()).entries())
      this.check(count === 1, `${when}: fact ${numbers[index]} was learned ${count} times`)
  }
}

/** Row config under which each turn is learned from at once. */
export const LEARN_EVERY_TURN = { memory: { distilEveryTurns: 1 } }

export const workerFact = (number: number) => USERS.en.dailyFact.said.replace('{number}', `${number}`)
