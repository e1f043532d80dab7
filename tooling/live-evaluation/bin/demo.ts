import { start } from '@persona-core/testkit'
import { presenter } from '../src/tour/show.ts'
import { TOUR_OPTIONS, tour } from '../src/tour/tour.ts'

const { stdout } = process
const { opening, show, closing } = presenter({
  columns: stdout.columns || 100,
  paced: stdout.isTTY && !process.argv.includes('--fast'),
  write: (text) => stdout.write(text),
})

// Exiting, unlike dying of the signal, removes the scratch home.
process.on('SIGINT', () => process.exit(130))

await opening()
stdout.write('\nStarting dsh in a scratch home. The first run also builds the bundle.\n')
await using dsh = await start(TOUR_OPTIONS)
for await (const step of tour(dsh)) await show(step)
closing()
