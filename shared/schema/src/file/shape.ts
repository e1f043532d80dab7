// Looks up in the JSON Schema what kind of value belongs at a key.

import jsonSchema from '../../persona.schema.json' with { type: 'json' }

/** The part of JSON Schema that describes persona.yaml. */
export interface Shape {
  readonly type?: string
  readonly description?: string
  readonly enum?: readonly string[]
  readonly properties?: Readonly<Record<string, Shape | undefined>>
  readonly additionalProperties?: Shape | boolean
  readonly items?: Shape
  readonly anyOf?: readonly Shape[]
}

export const personaJsonSchema: Shape = jsonSchema

export function shapeOfKey({ properties = {}, additionalProperties }: Shape, key: string): Shape | undefined {
  if (Object.hasOwn(properties, key)) return properties[key]
  return typeof additionalProperties === 'object' ? additionalProperties : undefined
}
