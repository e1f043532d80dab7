import { createHash } from 'node:crypto'
import { basename, join } from 'node:path'

/** A folder for each release, holding what it stored. None is ever changed. */
export const FIXTURES = join(import.meta.dirname, '../fixtures')

/** The workspace that the fixtures speak of. */
export const PROJECT = '/projects/shop'

/** As the skills layer names a workspace's folder. */
function skillsFolderOf(workspace: string): string {
  return `${basename(workspace)}-${createHash('sha256').update(workspace).digest('hex').slice(0, 12)}`
}

/** A path or a file's text, as it would be had the work been done in `PROJECT`. */
export const asInProject = (text: string, workspace: string) =>
  text.replaceAll(workspace, PROJECT).replaceAll(skillsFolderOf(workspace), skillsFolderOf(PROJECT))
