export type { ParsedPersona } from './parse.ts'
export { MAX_PERSONA_BYTES, parsePersona, TOO_LARGE } from './parse.ts'
export { rewritePersona } from './rewrite.ts'
export { personaJsonSchema } from './shape.ts'
