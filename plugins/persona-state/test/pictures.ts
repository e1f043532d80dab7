import { crc32, deflateSync } from 'node:zlib'

function chunk(type, data = Buffer.alloc(0)) {
  const body = Buffer.concat([Buffer.from(type), data])
  const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)])
  framed.writeUInt32BE(data.length)
  framed.writeUInt32BE(crc32(body), framed.length - 4)
  return framed
}

/** One red pixel, with further chunks given as `{ type: content }`. */
export const pngWith = (chunks = {}) =>
  Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from('00000001000000010802000000', 'hex')),
    chunk('IDAT', deflateSync(Buffer.from([0, 255, 0, 0]))),
    ...Object.entries(chunks).map(([type, content]) => chunk(type, Buffer.from(content))),
    chunk('IEND'),
  ])
