// Lists the keys of a value or a schema as paths: `.voice.banned[]`, and `.mode=chat` for a choice.

const under = (step: string, paths: readonly string[]) => [step, ...paths.map((path) => step + path)]

export function valuePaths(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(valuePaths).map((path) => `[]${path}`)
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, inner]) => under(`.${key}`, valuePaths(inner)))
}

/** The parts of valibot's schemas that hold other schemas or choices. */
interface ValibotNode {
  readonly entries?: Readonly<Record<string, unknown>>
  readonly wrapped?: unknown
  readonly item?: unknown
  readonly options?: readonly unknown[]
  readonly literal?: unknown
}

export function valibotPaths(schema: unknown): string[] {
  if (schema === undefined) return []
  if (typeof schema !== 'object') return [`=${schema}`]
  const { entries = {}, wrapped, item, options = [], literal } = schema as ValibotNode
  return [
    ...Object.entries(entries).flatMap(([key, inner]) => under(`.${key}`, valibotPaths(inner))),
    ...[wrapped, literal, ...options].flatMap(valibotPaths),
    ...valibotPaths(item).map((path) => `[]${path}`),
  ]
}

interface JsonSchemaNode {
  readonly properties?: Readonly<Record<string, unknown>>
  readonly enum?: readonly unknown[]
}

export function jsonSchemaPaths(schema: unknown): string[] {
  const { properties = {}, enum: choices = [] } = schema as JsonSchemaNode
  return [
    ...Object.entries(properties).flatMap(([key, inner]) => under(`.${key}`, jsonSchemaPaths(inner))),
    ...choices.map((choice) => `=${choice}`),
  ]
}
