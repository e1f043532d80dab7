import type { Path } from '../diff.ts'
import { problemMessages } from '../languages/problem-messages.ts'
import { readDocument } from './read-document.ts'
import { readNode, unknownKey } from './read-node.ts'
import { personaJsonSchema, type Shape, shapeOfKey } from './shape.ts'
import { yaml } from './yaml.ts'

function refuse(path: Path, message: string): never {
  throw new Error(`${path.join('.')} ${message}`)
}

/**
 * The value that `text` means for a dotted key, as typed after `key=`: nothing if it is blank. Plain text needs
 * no quotes; a list or a section is written as in YAML. Throws on an unknown key.
 */
export function readValue(key: string, text: string): unknown {
  const { Document, Scalar } = yaml()
  const path = key.split('.')
  const shape = path.reduce<Shape>((parent, part, index) => {
    const child = /^\d+$/.test(part) ? parent.items : shapeOfKey(parent, part)
    return child ?? refuse(path.slice(0, index + 1), unknownKey(part, parent, problemMessages().unknownKey))
  }, personaJsonSchema)

  const read = readDocument(text)
  const isYaml = (shape.type === 'string' ? /^(["']).*\1$/s : /^[[{"']/).test(text.trim())
  const document = isYaml && 'document' in read ? read.document : new Document(new Scalar(text))
  return readNode(document.contents, shape, path, { document, warn: refuse, fail: refuse })
}
