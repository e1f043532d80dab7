import type { Path } from '../diff.ts'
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
  const { parseDocument, Scalar } = yaml()
  const path = key.split('.')
  const shape = path.reduce<Shape>((parent, part, index) => {
    const child = /^\d+$/.test(part) ? parent.items : shapeOfKey(parent, part)
    return child ?? refuse(path.slice(0, index + 1), unknownKey(part, parent, 'is not a known key'))
  }, personaJsonSchema)

  const document = parseDocument(text)
  const isYaml = (shape.type === 'string' ? /^(["']).*\1$/s : /^[[{"']/).test(text.trim())
  const node = isYaml && document.errors.length === 0 ? document.contents : new Scalar(text)
  return readNode(node, shape, path, { document, warn: refuse, fail: refuse })
}
