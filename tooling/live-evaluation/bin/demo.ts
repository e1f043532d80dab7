import { presenter } from '../src/tour/show.ts'
import { startTour, tour } from '../src/tour/tour.ts'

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
await using dsh = await startTour()
for await (const beat of tour(dsh)) await show(beat)
closing()
