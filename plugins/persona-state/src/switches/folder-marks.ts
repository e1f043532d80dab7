import { join, relative } from 'node:path'
import { isWithin } from '../workspaces/folders.ts'

/** A mark covers its folder and all below it, nested repositories too, apart from the exceptions. */
export interface FolderMarks {
  readonly marked: readonly string[]
  readonly exceptions: readonly string[]
}

/** The nearest mark or exception above a folder decides. */
export function covers({ marked, exceptions }: FolderMarks, folder: string): boolean {
  const nearest = (folders: readonly string[]) =>
    Math.max(0, ...folders.filter((above) => isWithin(above, folder)).map(({ length }) => length))
  return nearest(marked) > 0 && nearest(marked) >= nearest(exceptions)
}

export const marking = ({ marked, exceptions }: FolderMarks, folder: string): FolderMarks => ({
  marked: [...new Set([...marked, folder])],
  exceptions: exceptions.filter((exception) => !isWithin(folder, exception)),
})

/** A mark further up stays, and the folder becomes an exception to it. */
export function unmarking(marks: FolderMarks, folder: string): FolderMarks {
  const lifted = { ...marks, marked: marks.marked.filter((marked) => marked !== folder) }
  return covers(lifted, folder) ? { ...lifted, exceptions: [...lifted.exceptions, folder] } : lifted
}

/** Marks at `to` what is marked at `from`, be it by a mark on it, inside it or further up. */
export function copying(marks: FolderMarks, { from, to }: { from: string; to: string }): FolderMarks {
  const inside = marks.marked.filter((marked) => isWithin(from, marked))
  const copies = inside.map((marked) => join(to, relative(from, marked)))
  return [...copies, ...(covers(marks, from) && !covers(marks, to) ? [to] : [])].reduce(marking, marks)
}

export const withoutFolder = ({ marked, exceptions }: FolderMarks, folder: string): FolderMarks => ({
  marked: marked.filter((inside) => !isWithin(folder, inside)),
  exceptions: exceptions.filter((inside) => !isWithin(folder, inside)),
})

/** Covers whatever either does. */
export function stricter(a: FolderMarks, b: FolderMarks): FolderMarks {
  return {
    marked: [...new Set([...a.marked, ...b.marked])],
    exceptions: [...new Set([...a.exceptions, ...b.exceptions])].filter(
      (exception) => !covers(a, exception) && !covers(b, exception),
    ),
  }
}
