import { describeIssue, OWN_MESSAGES_ONLY } from '@persona-core/text/issues'
import * as v from 'valibot'
import { fileMessages } from './languages/file-messages.ts'

// JSON that carries the version of its format, so that older data is migrated and newer data left alone.

export interface Versioned<T> {
  /** Stored as the key `version`, which the schema must leave free. */
  readonly version: number
  readonly schema: v.GenericSchema<unknown, T>
  /** Under each older version, how to bring its data up by one. */
  readonly migrations?: Readonly<Record<number, (old: Record<string, unknown>) => Record<string, unknown>>>
}

class NewerVersionError extends Error {
  constructor() {
    super(fileMessages().newerVersion)
  }
}

const Envelope = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) })

function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, OWN_MESSAGES_ONLY)
  if (result.success) return result.output
  throw new Error(describeIssue(result.issues[0]))
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch (cause) {
    throw new SyntaxError(fileMessages().notJson((cause as Error).message), { cause })
  }
}

export function decode<T>(format: Versioned<T>, json: string): T {
  let { version, ...data } = check(Envelope, parseJson(json))
  if (version > format.version) throw new NewerVersionError()
  for (; version < format.version; version++) {
    const migrate = format.migrations?.[version]
    if (!migrate) throw new Error(fileMessages().unknownVersion(version))
    data = migrate(data)
  }
  return check(format.schema, data)
}

/** Throws rather than write something that could not be read back. */
export function encode<T>(format: Versioned<T>, value: T, indent?: number): string {
  const json = JSON.stringify({ version: format.version, ...value }, null, indent)
  decode(format, json)
  return json
}
