import { basename } from 'node:path'
import { type Dsh, filesUnder } from '@persona-core/testkit/harness'
import { isDisposable, replaceDataFiles } from '../bundle.ts'
import { whileUnloaded } from '../rows.ts'
import { USERS } from '../scripted-user.ts'
import { Trial } from './trial.ts'

const middleOf = (bytes: Buffer) => Math.floor(bytes.length / 2)

export const DAMAGES = {
  truncated: (bytes: Buffer) => bytes.subarray(0, middleOf(bytes)),
  garbled: (bytes: Buffer) => Buffer.from(bytes).fill('ff00c3', middleOf(bytes), middleOf(bytes) + 9, 'hex'),
  emptied: () => Buffer.alloc(0),
  'of another shape': () => Buffer.from('{"version":1,"jobs":7,"said":{},"text":[],"seed":null}\n'),
}
export type Damage = keyof typeof DAMAGES

/** Hers alone, and made again from the program or from `persona.yaml`. */
const DERIVED = ['persona.schema.json']

/** Damages each of these files in turn, while nothing of ours is loaded that could remember it whole. */
export async function damage(dsh: Dsh, files: ReadonlyMap<string, Buffer>, kinds: readonly Damage[]) {
  const trial = new Trial()
  for (const [path, whole] of files) {
    if (isDisposable(path)) continue
    for (const kind of kinds) {
      const when = `${path} ${kind}`
      const damaged = DAMAGES[kind](whole)
      await whileUnloaded(dsh, () => replaceDataFiles(dsh, new Map(files).set(path, damaged)))
      trial.faults++

      const session = await dsh.session()
      const { request, cues } = await trial.say(session, USERS.en.recall, when)
      await trial.say(session, 'fix the failing test in parser.ts', when)
      const { warnings } = await session.status()
      await session.close()
      const left = await whileUnloaded(dsh, () => filesUnder(dsh.dataDir).get(path))

      trial.check(request.system.includes('Wren'), `${when}: she was gone`)
      trial.check(path === 'memory/memories.jsonl' || cues.includes('Miso'), `${when}: she forgot the cat`)
      // The other damages can leave a file that is valid.
      if (kind !== 'garbled' || DERIVED.includes(path)) continue
      trial.check(left?.includes(damaged), `${when}: it was overwritten`)
      trial.check(warnings.join().includes(basename(path)), `${when}: no warning names it: ${warnings}`)
    }
    dsh.model.requests.length = 0
  }
  await whileUnloaded(dsh, () => replaceDataFiles(dsh, files))
  return trial
}
