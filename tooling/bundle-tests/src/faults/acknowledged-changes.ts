import { randomUUID } from 'node:crypto'
import type { Dsh, Session } from '@persona-core/testkit/harness'
import { command, remember } from '../bundle.ts'
import type { Random } from '../random.ts'
import type { Trial } from './trial.ts'

const MEMORIES = 'memory/memories.jsonl'
const PERSONA = 'persona.yaml'
/** Far more would bring a warning of a costly section. */
const MAX_BANS = 50
/** Far more would bring a warning that they do not fit in a briefing. */
const MAX_RULES = 10

/** Changes her data by command, and holds her to each change that she acknowledged. */
export class AcknowledgedChanges {
  readonly #trial: Trial
  readonly #random: Random
  /** By the word that a change put into a file, or took out of it. */
  readonly #expected = new Map<string, { file: string; present: boolean }>()
  readonly #memories: { id: string; word: string }[] = []
  readonly #bans: string[] = []
  #rulesLeft = MAX_RULES

  constructor(trial: Trial, random: Random) {
    this.#trial = trial
    this.#random = random
  }

  /** Rejects if the change is refused, or its answer never comes. Nothing is then promised. */
  async change(session: Session): Promise<void> {
    const word = `x${randomUUID().slice(0, 8)}`
    const kind = this.#random.pick(['remember', 'remind', 'rule', 'forget', 'forget', 'set'])
    const toForget = kind === 'forget' ? this.#memories.shift() : undefined
    if (toForget) {
      this.#expected.delete(toForget.word)
      await command(session, `forget ${toForget.id}`)
      this.#expected.set(toForget.word, { file: MEMORIES, present: false })
    } else if (kind === 'set' && this.#bans.length >= MAX_BANS) {
      for (const ban of this.#bans) this.#expected.delete(ban)
      await command(session, 'set voice.banned=')
      for (const ban of this.#bans.splice(0)) this.#expected.set(ban, { file: PERSONA, present: false })
    } else if (kind === 'set') {
      await command(session, `set voice.banned+=${word}`)
      this.#expected.set(word, { file: PERSONA, present: true })
      this.#bans.push(word)
    } else {
      this.#memories.push({ id: await this.#save(session, kind, word), word })
      this.#expected.set(word, { file: MEMORIES, present: true })
    }
    this.#trial.acknowledged++
  }

  #save(session: Session, kind: string, word: string): Promise<string> {
    if (kind === 'remind') return remember(session, `2099-01-01 Open box ${word}.`, 'remind')
    if (kind === 'rule' && this.#rulesLeft-- > 0) return remember(session, `Never open box ${word}.`, 'rule')
    return remember(session, `Box ${word}.`)
  }

  async check(dsh: Dsh, when: string): Promise<void> {
    for (const [file, made] of Map.groupBy(this.#expected, ([, { file }]) => file)) {
      const text = await dsh.read(file)
      for (const [word, { present }] of made) {
        const kept = text.includes(word) === present
        this.#trial.check(kept, `${when}: ${word} is ${present ? 'missing from' : 'back in'} ${file}`)
        if (!kept) this.#expected.delete(word)
      }
    }
  }
}
