import type { Problem } from '@persona-core/schema'
import schema from '@persona-core/schema/persona.schema.json'

/** As much of JSON Schema as the persona's uses. The form is drawn from it, and so has every field. */
export interface Shape {
  readonly type?: string
  readonly enum?: readonly string[]
  readonly maxLength?: number
  readonly anyOf?: readonly Shape[]
  readonly items?: Shape
  readonly properties?: Readonly<Record<string, Shape>>
  readonly additionalProperties?: Shape | boolean
}

export interface FieldProps {
  readonly shape: Shape
  /** Dotted, as in a problem's key. */
  readonly path: string
  readonly value: unknown
  readonly problems: readonly Problem[]
  onChange(value: unknown): void
}

const { version: _version, ...properties } = schema.properties
export const PERSONA: Shape = { properties }
export const REPLY_STYLE: Readonly<Record<string, Shape>> = properties.reply.properties

export const isLongText = (shape: Shape): boolean => (shape.maxLength ?? 0) > 200

export const choicesOf = (shape: Shape): readonly (string | boolean)[] | undefined =>
  shape.type === 'boolean' ? [true, false] : shape.enum

export const problemsUnder = (problems: readonly Problem[], path: string): Problem[] =>
  problems.filter(({ key }) => `${key}.`.startsWith(`${path}.`))

export const entriesOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' ? Object(value) : {}

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
