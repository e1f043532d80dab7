import type { Dsh } from '@persona-core/testkit/harness'

interface Loader {
  entries(): Iterable<{ options: { id: string }; update(options: { disabled: boolean }): Promise<void> }>
  await(): Promise<void>
}

/** Loads or unloads rows one after another, as an edit of the patch would, but without the wait for its watcher. */
export function switchRows(dsh: Dsh, suffixes: readonly string[], on: boolean): Promise<void> {
  return dsh.evaluate(
    async (ctx, { suffixes, on }) => {
      const loader: Loader = Reflect.get(ctx, 'loader')
      for (const suffix of suffixes) {
        const row = [...loader.entries()].find(({ options }) => options.id === `persona-core-${suffix}`)
        if (!row) throw new Error(`There is no row for ${suffix}`)
        await row.update({ disabled: !on })
        await loader.await()
      }
    },
    { suffixes, on },
  )
}

/** Unloads the service and with it every layer, so that all start afresh from what `change` leaves on disk. */
export async function whileUnloaded<T>(dsh: Dsh, change: () => T | Promise<T>): Promise<T> {
  await switchRows(dsh, ['state'], false)
  const result = await change()
  await switchRows(dsh, ['state'], true)
  return result
}
