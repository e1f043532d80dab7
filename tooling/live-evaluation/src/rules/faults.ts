/** The names of the checks that came out true. */
export const faultsAmong = (checks: Readonly<Record<string, boolean>>): string[] =>
  Object.keys(checks).filter((name) => checks[name])
