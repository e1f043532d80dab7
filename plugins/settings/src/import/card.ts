import * as v from 'valibot'
import { isJsonOf, MAX_JSON_BYTES, readJson } from './json.ts'
import { isPng, readPngText } from './png.ts'

// Real cards hold null, or nothing, where the specifications ask for a string or a list.
const Text = v.fallback(v.pipe(v.string(), v.trim()), '')

const Entry = v.object({
  keys: v.fallback(
    v.union([
      v.array(Text),
      v.pipe(
        v.string(),
        v.transform((keys) => keys.split(',').map((key) => key.trim())),
      ),
    ]),
    [],
  ),
  content: Text,
  enabled: v.fallback(v.boolean(), true),
  constant: v.fallback(v.boolean(), false),
})
export type LoreEntry = v.InferOutput<typeof Entry>

const Entries = v.pipe(
  v.unknown(),
  v.transform((entries) => Object.values(entries ?? [])),
  v.array(v.fallback(Entry, { keys: [], content: '', enabled: false, constant: false })),
)

const Card = v.looseObject({
  name: Text,
  nickname: Text,
  description: Text,
  personality: Text,
  scenario: Text,
  mes_example: Text,
  character_book: v.fallback(v.object({ entries: Entries }), { entries: [] }),
})
export type Card = v.InferOutput<typeof Card>

const Fields = v.fallback(v.record(v.string(), v.unknown()), {})
const V1_KEYS = ['personality', 'scenario', 'first_mes', 'mes_example']

function looksLikeCard(json: object): boolean {
  if ('spec' in json) return String(json.spec).startsWith('chara_card')
  const fields = { ...json, ...('data' in json && v.parse(Fields, json.data)) }
  return V1_KEYS.some((key) => typeof Reflect.get(fields, key) === 'string')
}

export const isCard = (bytes: Uint8Array) =>
  isPng(bytes) || isJsonOf(bytes, ['spec_version', 'first_mes', 'mes_example'], looksLikeCard)

/** A Character Card of any version. The version that it claims is ignored, since real cards get it wrong. */
export function readCard(bytes: Uint8Array): Card {
  const outer = v.parse(Fields, readJson(isPng(bytes) ? embedded(bytes) : bytes))
  // V2 and V3 keep their fields under `data`, and often a V1 copy beside it.
  const inner = Object.entries(v.parse(Fields, outer.data)).filter(([, value]) => value)
  return v.parse(Card, { ...outer, ...Object.fromEntries(inner) })
}

function embedded(png: Uint8Array): Buffer {
  const base64 = readPngText(png, ['ccv3', 'chara'], MAX_JSON_BYTES)
  if (base64 === undefined) throw new Error('this PNG holds no card; sites that recompress images strip it')
  return Buffer.from(base64, 'base64')
}
