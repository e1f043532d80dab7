import { writeSync } from 'node:fs'
import { MemoryFile } from '../src/store/memory-file.ts'
import { MemoryWriter } from '../src/store/writer.ts'

// Saves 500 memories as the plugin does, and prints each id once its save is acknowledged.
const [path, name] = process.argv.slice(2) as [string, string]
const file = new MemoryFile(path)
for (let number = 0; number < 500; number++) {
  const { memory } = await file.append((store) => {
    const writer = new MemoryWriter(store, Date.now())
    const result = writer.add({
      kind: 'user',
      text: `${name} fact ${number}`,
      author: 'user',
      importance: 3,
      source: { how: 'said' },
    })
    return { entries: writer.entries, result }
  })
  writeSync(1, `${memory.id}\n`)
}
