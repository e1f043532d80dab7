import { writeSync } from 'node:fs'
import { Intake } from '../src/learn/intake.ts'
import { MemoryFile } from '../src/store/memory-file.ts'

// Saves 500 memories as the plugin does, and prints each id once its save is acknowledged.
const [path, name] = process.argv.slice(2) as [string, string]
const file = new MemoryFile(path)
for (let number = 0; number < 500; number++) {
  const { memory } = await file.append((ledger) => {
    const intake = new Intake(ledger, Date.now())
    const result = intake.take({
      kind: 'user',
      text: `${name} fact ${number}`,
      importance: 3,
      source: { how: 'said' },
    })
    return { entries: intake.entries, result }
  })
  writeSync(1, `${memory.id}\n`)
}
