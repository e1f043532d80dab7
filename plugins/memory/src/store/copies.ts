// Editors and sync tools leave copies of the memory file. They are the user's, so they are named and not deleted.
import { readdir, realpath } from 'node:fs/promises'
import { dirname, join, parse } from 'node:path'

/** Files beside the memory file, or beside the target of its link, whose names hold its own. */
export async function copiesOf(path: string): Promise<string[]> {
  const copies = new Set<string>()
  const target = await realpath(path).catch(() => path)
  for (const original of [path, target]) {
    const { name: stem, base } = parse(original)
    const folder = await realpath(dirname(original)).catch(() => undefined)
    if (folder === undefined) continue
    for (const name of await readdir(folder)) {
      const isOurs = name === base || (name.startsWith(`.${base}.`) && /\.(?:lock|staged)$/.test(name))
      if (name.includes(stem) && !isOurs) copies.add(join(folder, name))
    }
  }
  copies.delete(target)
  return [...copies].sort()
}
