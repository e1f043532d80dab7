// Compares and edits personas field by field, by dotted keys.

export type Path = readonly (string | number)[]

/** One field that differs. `before` is absent for a field that was added, `after` for one that was removed. */
export interface FieldChange {
  /** A dotted path such as `voice.politeness`. A list is one field. */
  readonly key: string
  readonly before?: unknown
  readonly after?: unknown
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Equality as the file sees it: key order, undefined values and empty sections make no difference. */
export const sameValue = (a: unknown, b: unknown) => diffFields(a, b).length === 0

export function diffFields(before: unknown, after: unknown, path: Path = []): FieldChange[] {
  const [from, to] = [before ?? {}, after ?? {}]
  if (isRecord(from) && isRecord(to)) {
    return Object.keys({ ...from, ...to }).flatMap((key) => diffFields(from[key], to[key], [...path, key]))
  }
  const same =
    Array.isArray(before) && Array.isArray(after)
      ? before.length === after.length && before.every((item, index) => sameValue(item, after[index]))
      : before === after
  return same ? [] : [{ key: path.join('.'), before, after }]
}

export function getField(value: unknown, key: string): unknown {
  return key.split('.').reduce((parent, part) => (Object(parent) as Record<string, unknown>)[part], value)
}

/** A copy with one dotted key replaced, or removed if `value` is undefined. The result needs validating. */
export function withField(target: unknown, key: string, value: unknown): unknown {
  const [head = '', ...rest] = key.split('.')
  const child = rest.length > 0 ? withField(getField(target, head), rest.join('.'), value) : value
  if (Array.isArray(target)) return target.toSpliced(Number(head), 1, ...(child === undefined ? [] : [child]))
  const entries = Object.entries({ ...(isRecord(target) && target), [head]: child })
  const kept = entries.filter(([, entry]) => entry !== undefined)
  return kept.length > 0 ? Object.fromEntries(kept) : undefined
}
