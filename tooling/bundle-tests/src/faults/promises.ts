import { randomUUID } from 'node:crypto'
import type { Dsh, Session } from '@persona-core/testkit'
import { command, remember } from '../bundle.ts'
import type { Random } from '../random.ts'
import type { Trial } from './trial.ts'

const MEMORIES = 'memory/memories.jsonl'
const PERSONA = 'persona.yaml'
/** Far more would bring a warning of a costly section. */
const MOST_BANS = 50

/** Changes her data by command, and holds her to each change that she acknowledged. */
export class Promises {
  readonly #trial: Trial
  readonly #random: Random
  /** By the word that a change put into a file, or took out of it. */
  readonly #made = new Map<string, { file: string; present: boolean }>()
  readonly #memories: { id: string; word: string }[] = []
  readonly #bans: string[] = []

  constructor(trial: Trial, random: Random) {
    this.#trial = trial
    this.#random = random
  }

  /** Rejects if the change is refused, or its answer never comes. Nothing is then promised. */
  async change(session: Session): Promise<void> {
    const word = `x${randomUUID().slice(0, 8)}`
    const kind = this.#random.pick(['remember', 'remember', 'forget', 'set'])
    const doomed = kind === 'forget' ? this.#memories.shift() : undefined
    if (doomed) {
      this.#made.delete(doomed.word)
      await command(session, `forget ${doomed.id}`)
      this.#made.set(doomed.word, { file: MEMORIES, present: false })
    } else if (kind === 'set' && this.#bans.length >= MOST_BANS) {
      for (const ban of this.#bans) this.#made.delete(ban)
      await command(session, 'set voice.banned=')
      for (const ban of this.#bans.splice(0)) this.#made.set(ban, { file: PERSONA, present: false })
    } else if (kind === 'set') {
      await command(session, `set voice.banned+=${word}`)
      this.#made.set(word, { file: PERSONA, present: true })
      this.#bans.push(word)
    } else {
      this.#memories.push({ id: await remember(session, `Box ${word}.`), word })
      this.#made.set(word, { file: MEMORIES, present: true })
    }
    this.#trial.acknowledged++
  }

  async check(dsh: Dsh, when: string): Promise<void> {
    for (const [file, made] of Map.groupBy(this.#made, ([, { file }]) => file)) {
      const text = await dsh.read(file)
      for (const [word, { present }] of made) {
        const kept = text.includes(word) === present
        this.#trial.check(kept, `${when}: ${word} is ${present ? 'missing from' : 'back in'} ${file}`)
        if (!kept) this.#made.delete(word)
      }
    }
  }
}
