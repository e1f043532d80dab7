// Reads a Character Card, V1 to V3, out of a JSON file, a PNG or a CHARX archive.

import * as v from 'valibot'
import { importMessages } from '../languages/import-messages.ts'
import { isJsonOf, MAX_JSON_BYTES, readJson } from './json.ts'
import { isPng, readPngText } from './png.ts'
import { isZip, readZipEntry } from './zip.ts'

// Real cards hold null, or nothing, where the specifications ask for a string or a list.
const Text = v.fallback(v.pipe(v.string(), v.trim()), '')
const Flag = v.fallback(v.boolean(), false)
const Count = v.fallback(v.optional(v.number()), undefined)

export const splitKeys = (keys: string): string[] => keys.split(',').map((key) => key.trim())
const Keys = v.fallback(v.union([v.array(Text), v.pipe(v.string(), v.transform(splitKeys))]), [])

const Entry = v.object({
  keys: Keys,
  secondary_keys: Keys,
  selective: Flag,
  case_sensitive: Flag,
  use_regex: Flag,
  content: Text,
  enabled: v.fallback(v.boolean(), true),
  constant: Flag,
  insertion_order: Count,
  priority: Count,
  name: Text,
  comment: Text,
  // SillyTavern, from which most cards come, keeps these two here.
  extensions: v.fallback(v.object({ case_sensitive: Flag, selectiveLogic: Count }), {
    case_sensitive: false,
  }),
})
export type LoreEntry = v.InferOutput<typeof Entry>

const Entries = v.pipe(
  v.unknown(),
  v.transform((entries) => Object.values(entries ?? []).filter((entry) => entry instanceof Object)),
  v.array(Entry),
)

const Card = v.looseObject({
  name: Text,
  nickname: Text,
  description: Text,
  personality: Text,
  scenario: Text,
  mes_example: Text,
  character_book: v.fallback(v.looseObject({ entries: Entries }), { entries: [] }),
  assets: v.fallback(v.array(v.object({ type: Text, name: Text, uri: Text })), []),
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
  isPng(bytes) || isZip(bytes) || isJsonOf(bytes, ['spec_version', 'first_mes', 'mes_example'], looksLikeCard)

/** A Character Card of any version. The version that it claims is ignored, since real cards get it wrong. */
export function readCard(bytes: Uint8Array): Card {
  const outer = v.parse(Fields, readJson(isPng(bytes) ? embedded(bytes) : bytes))
  // V2 and V3 keep their fields under `data`, and often a V1 copy beside it.
  const inner = Object.entries(v.parse(Fields, outer.data)).filter(([, value]) => value)
  return v.parse(Card, { ...outer, ...Object.fromEntries(inner) })
}

function embedded(png: Uint8Array): Buffer {
  const base64 = readPngText(png, ['ccv3', 'chara'], MAX_JSON_BYTES)
  if (base64 === undefined) throw new Error(importMessages().causes.pngWithoutCard)
  return Buffer.from(base64, 'base64')
}

/** The specification spells it so. */
const EMBEDDED = 'embeded://'
/** The service's limit for her picture. */
const MAX_PICTURE_BYTES = 8 * 2 ** 20

/** The card in a file of any of the three kinds, and her picture if the file has one as a PNG. */
export async function openCard(bytes: Uint8Array): Promise<{ card: Card; picture?: Uint8Array }> {
  if (!isZip(bytes)) return { card: readCard(bytes), picture: isPng(bytes) ? bytes : undefined }
  const json = await readZipEntry(bytes, 'card.json', MAX_JSON_BYTES)
  if (!json) throw new Error(importMessages().causes.zipWithoutCard)
  const card = readCard(json)
  const icons = card.assets.filter(({ type, uri }) => type === 'icon' && uri.startsWith(EMBEDDED))
  const path = (icons.find(({ name }) => name === 'main') ?? icons[0])?.uri.slice(EMBEDDED.length)
  // A picture that cannot be read is no reason to refuse the character, and the report names the assets as left out.
  const icon = path && (await readZipEntry(bytes, path, MAX_PICTURE_BYTES).catch(() => undefined))
  return { card, picture: icon && isPng(icon) ? icon : undefined }
}
