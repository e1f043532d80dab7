/** Makes a table or a pattern when it is first needed, which keeps it out of the boot. */
export function lazy<T extends object>(make: () => T): () => T {
  let made: T | undefined
  return () => {
    made ??= make()
    return made
  }
}
