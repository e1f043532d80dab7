import { client } from '@persona-core/ui'
import type { CoreActions } from 'dsh-persona-core-state'
import type { MemoryActions } from '../manage/api.ts'

export const { useQuery, act, ask } = client<MemoryActions & Pick<CoreActions, 'places'>>()

/** A list's value for the scope that is no workspace. No path looks like it. */
export const EVERYWHERE = '*'

export const folderName = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path

/** Each workspace by its folder's name, or by its path where two share one. */
export function workspaceOptions(paths: readonly string[]): Record<string, string> {
  const names = paths.map(folderName)
  return Object.fromEntries(
    paths.map((path) => {
      const name = folderName(path)
      return [path, names.indexOf(name) === names.lastIndexOf(name) ? name : path]
    }),
  )
}
