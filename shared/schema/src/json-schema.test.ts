import { toJsonSchema } from '@valibot/to-json-schema'
import { expect, it } from 'vitest'
import { PersonaSchema } from './persona.ts'

it('ships a JSON Schema that matches the validator (update it with vitest -u)', async () => {
  const schema = toJsonSchema(PersonaSchema, {
    ignoreActions: ['check'],
    // The parser only warns of an unknown key, but an editor should underline it.
    overrideSchema: ({ valibotSchema, jsonSchema }) =>
      valibotSchema.type === 'object' ? { ...jsonSchema, additionalProperties: false } : undefined,
  })
  const text = `${JSON.stringify({ title: 'persona.yaml', ...schema }, null, 2)}\n`
  await expect(text).toMatchFileSnapshot('../persona.schema.json')
})
