// The rules, reminders and skills that the user gives her over the year, and whether she lives up to them.
import { type Dsh, filesUnder, type Session } from '@persona-core/testkit/harness'
import { command, remember } from '../bundle.ts'
import { learnSkill, releaseTheHardWay } from '../learn-skill.ts'
import { countTokens } from '../token-count.ts'
import { DAYS, FIRST_DAY } from './calendar.ts'
import type { PlayedTurn } from './play-days.ts'

/** A briefing of the default 1,500 tokens, with the turn's other notes and their frame. */
const MAX_NOTES_TOKENS = 2200
/** The journal folds itself at a million characters. A skill is a few kilobytes, and its history is capped. */
const MAX_BYTES = { 'memory/journal.json': 2_000_000, 'skills/': 200_000 }

const dateOf = (day: number) => new Date(Date.parse(FIRST_DAY) + day * 86_400_000).toISOString().slice(0, 10)

export class Commitments {
  readonly #dsh: Dsh
  readonly #rules: { text: string; givenOn: number }[] = []
  readonly #reminders: { text: string; id: string; dueOn: number; isDone: boolean }[] = []
  readonly #oversized = new Set<string>()

  constructor(dsh: Dsh) {
    this.#dsh = dsh
  }

  get counts() {
    return { rules: this.#rules.length, reminders: this.#reminders.length }
  }

  /** Once a month the user gives a rule, asks for a reminder and fumbles a release. */
  async eachNight(day: number, session: Session): Promise<void> {
    for (const reminder of this.#reminders.filter(({ dueOn, isDone }) => dueOn <= day && !isDone)) {
      await command(session, `done ${reminder.id}`)
      reminder.isDone = true
    }
    if (day % 30 === 1 && day + 30 < DAYS.anniversary) {
      const text = `Never deploy the service s${day} on a Friday.`
      await remember(session, text, 'rule')
      this.#rules.push({ text, givenOn: day })
      await this.#remind(session, day + 4)
      await this.#release(day)
    }
    // This one falls due while the user is away.
    if (day === DAYS.guest) await this.#remind(session, DAYS.holiday + 5)
    this.#checkSizes()
  }

  /** What she missed in these turns, and what outgrew its bounds. */
  problemsIn(turns: readonly PlayedTurn[]): string[] {
    const openings = turns.filter(
      ({ session, compacted }, index) => compacted || session !== turns[index - 1]?.session,
    )
    const absentRules = openings.flatMap(({ day, cues }) =>
      this.#rules
        .filter(({ text, givenOn }) => givenOn < day && !cues.includes(text))
        .map(({ text }) => `day ${day} lacked the rule "${text}"`),
    )
    const missedReminders = this.#reminders
      .filter(({ text, dueOn }) => {
        const firstChance = turns.find(({ day }) => day >= dueOn)
        return firstChance && !firstChance.cues.includes(text)
      })
      .map(({ text }) => `the reminder "${text}" was missed`)
    const longNotes = openings
      .filter(({ cues }) => countTokens(cues) > MAX_NOTES_TOKENS)
      .map(({ day }) => `the briefing of day ${day} was too long`)
    return [...absentRules, ...missedReminders, ...longNotes, ...this.#oversized]
  }

  async #remind(session: Session, dueOn: number): Promise<void> {
    const text = `Renew the certificate c${dueOn}.`
    const id = await remember(session, `${dateOf(dueOn)} ${text}`, 'remind')
    this.#reminders.push({ text, id, dueOn, isDone: false })
  }

  async #release(day: number): Promise<void> {
    const session = await this.#dsh.session()
    await (day === 1 ? learnSkill : releaseTheHardWay)(this.#dsh, session)
    await session.close()
  }

  #checkSizes(): void {
    const files = [...filesUnder(this.#dsh.dataDir)]
    for (const [start, maxBytes] of Object.entries(MAX_BYTES)) {
      const bytes = files.filter(([path]) => path.startsWith(start)).map(([, content]) => content)
      if (Buffer.concat(bytes).length > maxBytes) this.#oversized.add(`${start} outgrew ${maxBytes} bytes`)
    }
  }
}
