import type { Merged, MergeSide, Merging } from '../contract/index.ts'
import { mergeMessages } from '../languages/merge-messages.ts'
import { covers, type FolderMarks } from './folder-marks.ts'
import { FORMAT, INHERITED_PAUSE, MARKS, marksIn, type Stored, SWITCHES_FILE, withMarks } from './switches.ts'

/** The backup may come from Windows, whose paths another system could not tell to lie inside each other. */
const withSlashes = (path: string) => path.replaceAll('\\', '/')

/** Their marks at our paths. A project under a marked folder gets a mark of its own, as it may lie elsewhere here. */
function marksHere(marks: FolderMarks, folders: readonly string[], { workspaceHere }: Merging): FolderMarks {
  const portable = { marked: marks.marked.map(withSlashes), exceptions: marks.exceptions.map(withSlashes) }
  const covered = folders.filter((folder) => covers(portable, withSlashes(folder)))
  return {
    marked: [...marks.marked, ...covered].map(workspaceHere),
    exceptions: marks.exceptions.map(workspaceHere),
  }
}

function switchesOf(side: MergeSide): Stored {
  const stored = side.document(SWITCHES_FILE, FORMAT)
  const learningPaused = stored.learningPaused ?? side.document(INHERITED_PAUSE.path, INHERITED_PAUSE).paused
  return { ...stored, learningPaused }
}

/** Of each switch, the stricter. `theirFolders` are all the projects that the backup names. */
export function mergeSwitches(
  merging: Merging,
  theirFolders: readonly string[],
  stricterOf: (one: Stored, other: Stored) => Stored,
): Merged {
  const ours = switchesOf(merging.ours)
  const theirs = withMarks(switchesOf(merging.theirs), MARKS, (marks) =>
    marksHere(marks, theirFolders, merging),
  )
  const merged = stricterOf(theirs, ours)
  const messages = mergeMessages()
  const newlyMarked = MARKS.flatMap((kind) => {
    const [before, after] = [marksIn(ours, kind), marksIn(merged, kind)]
    return [...new Set([...after.marked, ...before.exceptions])]
      .filter((folder) => covers(after, folder) && !covers(before, folder))
      .map(messages.marked[kind])
  })
  const endOfDiscreet = ({ discreet }: Stored) => discreet?.until
  const changes = [
    ...(merged.offEverywhere && !ours.offEverywhere ? [messages.offEverywhere] : []),
    ...(merged.learningPaused && !ours.learningPaused ? [messages.learningPaused] : []),
    ...(merged.discreet && endOfDiscreet(merged) !== endOfDiscreet(ours) ? [messages.discreet] : []),
    ...newlyMarked,
  ]
  return {
    files: new Map(changes.length > 0 ? [[SWITCHES_FILE, merging.encode(FORMAT, merged)]] : []),
    changes,
  }
}
