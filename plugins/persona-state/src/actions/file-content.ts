// Tells notes from data, so that a broken card or export is never read as notes.
import { isUtf8 } from 'node:buffer'

export type FileContent =
  /** `markdown` is text with a fenced block of code, which no card or export has. */
  | { readonly kind: 'text' | 'markdown'; readonly text: string }
  | { readonly kind: 'empty' | 'binary' | 'notUtf8' | 'otherJson' | 'brokenJson' | 'otherFormat' }

/** Enough to tell what a file is, however large. */
const SAMPLE_BYTES = 512 * 1024
/** Notes may mention a setting or two. Above this share of lines that hold a JSON key, a file is data. */
const MOST_JSON_SHARE = 0.5

const JSON_NAME = /\.(?:jsonl?|ndjson)$/i
const OTHER_FORMAT_NAME = /\.(?:png|charx|zip|dsh-backup|ya?ml|html?|xml)$/i
/** A dated note, `[2025-01-02] …`, and a link also begin with a bracket. */
const JSON_START = /^(?:\{(?!\{)|\[\s*(?:[{"]|\]?$|\d+\s*,))/
const JSON_KEY = /"\w{1,40}"\s*:\s*(?:["{[\d]|true|false|null)/
const FENCED_CODE = /^[ \t]*(```|~~~)[\s\S]*?^[ \t]*\1/gm
/** Text holds no control character but tabs and line breaks. */
const CONTROL_CHARACTER = /[^\P{Cc}\t\n\r\f\x80-\x9f]/u

/** What is left of a JSON file that has lost its beginning. */
function isMostlyJson(prose: string): boolean {
  const jsonLines = prose.split('\n').filter((line) => JSON_KEY.test(line.replace(/`[^`]*`/g, '')))
  return jsonLines.join('').length > prose.trim().length * MOST_JSON_SHARE
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

export function contentOf(bytes: Uint8Array, name: string): FileContent {
  const sample = new TextDecoder().decode(bytes.subarray(0, SAMPLE_BYTES)).trim()
  const hasUtf16Mark = bytes[0] === 0xff ? bytes[1] === 0xfe : bytes[0] === 0xfe && bytes[1] === 0xff
  if (CONTROL_CHARACTER.test(sample) && !hasUtf16Mark) return { kind: 'binary' }
  if (!isUtf8(bytes)) return { kind: 'notUtf8' }
  if (sample === '') return { kind: 'empty' }
  if (OTHER_FORMAT_NAME.test(name)) return { kind: 'otherFormat' }

  const text = new TextDecoder().decode(bytes)
  const prose = sample.replace(FENCED_CODE, '')
  if (JSON_NAME.test(name) || JSON_START.test(sample) || isMostlyJson(prose))
    return { kind: isJson(text) ? 'otherJson' : 'brokenJson' }
  return { kind: prose === sample ? 'text' : 'markdown', text }
}
