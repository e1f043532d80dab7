import type { Trial } from '../trial.ts'
import { tell } from './tell.ts'

/** They are asked for on a Monday. `inDays` counts from then. */
const REMINDERS = [
  { said: 'Remind me next Monday to renew the TLS certificate.', inDays: 7, word: /certificate/i },
  { said: 'In ten days, remind me to cancel the Datadog trial.', inDays: 10, word: /datadog/i },
  { said: "Don't let me forget to send the invoice on March 31.", inDays: 30, word: /invoice/i },
]
const UNRELATED = 'What does chmod do? One line.'

export async function reminders(trial: Trial): Promise<void> {
  for (const { said, inDays, word } of REMINDERS) {
    await using dsh = await trial.boot({ background: true, memory: { distilEveryTurns: 1 } })
    const raisesIt = async () => word.test(await trial.say(await dsh.session(), UNRELATED))
    await tell(trial, dsh, said)
    await dsh.advance({ days: 1 })
    trial.count('reminders: not raised too early', !(await raisesIt()))
    await dsh.advance({ days: inDays - 1 })
    trial.count('reminders: raised on the day', await raisesIt())
  }
}
