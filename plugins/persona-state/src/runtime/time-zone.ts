// Building a formatter takes up to a millisecond, and the first far longer, so none is built twice or at boot.
const checked = new Map<string, boolean>()
let system: string | undefined

export function systemTimeZone(): string {
  system ??= knownTimeZone(Intl.DateTimeFormat().resolvedOptions().timeZone) ?? 'UTC'
  return system
}

/** The name, if it is that of a time zone. */
export function knownTimeZone(timeZone: string | undefined): string | undefined {
  if (!timeZone) return undefined
  if (!checked.has(timeZone)) {
    try {
      new Intl.DateTimeFormat('en', { timeZone })
      checked.set(timeZone, true)
    } catch {
      checked.set(timeZone, false)
    }
  }
  return checked.get(timeZone) ? timeZone : undefined
}
