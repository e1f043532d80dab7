import type { FieldChange } from '@persona-core/schema'
import { Disclosure } from '@persona-core/ui'
import { useWording } from '../persona/fields.ts'
import { useText } from './text.ts'

const SHOWN = 3

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ')
  if (typeof value !== 'object' || value === null) return String(value)
  return Object.entries(value)
    .map(([key, entry]) => `${key}: ${inWords(entry)}`)
    .join('; ')
}

const linesOf = (value: unknown) => [value ?? []].flat().map(inWords)

/** Of a list, only the entries that came or went, unless all that changed is their order. */
function difference({ before, after }: FieldChange): { gone: string; come: string } {
  const [from, to] = [linesOf(before), linesOf(after)]
  const gone = from.filter((line) => !to.includes(line)).join('\n')
  const come = to.filter((line) => !from.includes(line)).join('\n')
  return gone || come ? { gone, come } : { gone: from.join('\n'), come: to.join('\n') }
}

export function Changes({ changes }: { changes: readonly FieldChange[] }) {
  const t = useText()
  if (changes.length <= SHOWN + 1) return <Differences changes={changes} />
  return (
    <div className="pc-stack">
      <Differences changes={changes.slice(0, SHOWN)} />
      <Disclosure title={t.more(changes.length - SHOWN)}>
        <Differences changes={changes.slice(SHOWN)} />
      </Disclosure>
    </div>
  )
}

function Differences({ changes }: { changes: readonly FieldChange[] }) {
  const wording = useWording()
  return (
    <dl className="pc-changes">
      {changes.map((change) => {
        const { gone, come } = difference(change)
        return (
          <div key={change.key}>
            <dt className="pc-hint">
              {wording(change.key)[0]} · <span className="pc-mono">{change.key}</span>
            </dt>
            <dd>
              {gone && <del>{gone}</del>}
              {come && <ins>{come}</ins>}
            </dd>
          </div>
        )
      })}
    </dl>
  )
}
