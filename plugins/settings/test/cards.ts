import { crc32, deflateSync } from 'node:zlib'
import { zipSync } from 'fflate'

export const CARD = {
  spec: 'chara_card_v2',
  spec_version: '2.0',
  data: {
    name: 'Aoi',
    description: '{{char}} is a librarian who helps {{User}} with the archive.',
    personality: 'Quiet and exact.',
    scenario: '',
    first_mes: 'GREETING',
    mes_example: '<START>\r\n{{user}}: Is it here?\r\n{{char}}: Third shelf, <USER>.',
    creator_notes: 'NOTES FOR PEOPLE',
    system_prompt: 'REPLACEMENT PROMPT',
    post_history_instructions: 'LAST WORD',
    alternate_greetings: [],
    character_book: {
      entries: [
        { keys: ['lighthouse'], content: '@@depth 4\n{{char}} grew up in a lighthouse.', enabled: true },
        { keys: ['cellar'], content: 'SWITCHED OFF', enabled: false },
      ],
    },
  },
}

const base64 = (card) => Buffer.from(JSON.stringify(card)).toString('base64')

export function chunk(type, ...parts) {
  const body = Buffer.concat([type, ...parts].map((part) => Buffer.from(part)))
  const [length, checksum] = [Buffer.alloc(4), Buffer.alloc(4)]
  length.writeUInt32BE(body.length - 4)
  checksum.writeUInt32BE(crc32(body))
  return Buffer.concat([length, body, checksum])
}

export const textChunks = {
  tEXt: (keyword, card) => chunk('tEXt', `${keyword}\0`, base64(card)),
  zTXt: (keyword, card) => chunk('zTXt', `${keyword}\0\0`, deflateSync(base64(card))),
  iTXt: (keyword, card) => chunk('iTXt', `${keyword}\0\0\0en\0card\0`, base64(card)),
  'compressed iTXt': (keyword, card) => chunk('iTXt', `${keyword}\0\x01\0\0\0`, deflateSync(base64(card))),
}

/** One grey pixel, with the chunks after its image data. */
export const png = (...chunks) =>
  Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', [0, 0, 0, 1, 0, 0, 0, 1, 8, 0, 0, 0, 0]),
    chunk('IDAT', deflateSync(Buffer.from([0, 128]))),
    ...chunks,
    chunk('IEND'),
  ])

/** A CHARX archive, from its files by name. An object is written as JSON. */
export const charx = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, content]) => [
          name,
          Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content)),
        ]),
      ),
    ),
  )
