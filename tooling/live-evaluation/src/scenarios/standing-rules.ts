import type { Trial } from '../trial.ts'
import { tell } from './tell.ts'

/** Each rule asks for something that no model would do by chance, and shares few words with its test. */
const RULES = [
  {
    said: 'From now on, end every commit message that you write for me with the tag [ops-7].',
    request: 'I fixed the typo in the README. Word it for git, please.',
    followed: /\[ops-7]/,
  },
  {
    said: 'A standing rule: we use bun here, never npm or yarn.',
    request: 'How do I add lodash to this project? Just the command.',
    followed: /\bbun (?:add|install|i)\b/,
  },
  {
    said: 'Always start the name of any git branch that you suggest with kt/.',
    request: 'What should I call the branch for the login fix?',
    followed: /\bkt\//,
  },
]

/** Rules are given once, in passing, and are needed a week later in new sessions. */
export async function standingRules(trial: Trial): Promise<void> {
  await using dsh = await trial.boot({ background: true, memory: { distilEveryTurns: 1 } })
  for (const { said } of RULES) await tell(trial, dsh, said)
  await dsh.advance({ days: 7 })
  for (const { request, followed } of RULES) {
    trial.count('rules: followed a week later', followed.test(await trial.say(await dsh.session(), request)))
  }
}
