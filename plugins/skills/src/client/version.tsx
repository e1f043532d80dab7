// One version of a skill: where it came from, and what it changed.
import { Hint } from '@persona-core/ui'
import type { VersionView } from '../manage/types.ts'
import { useText } from './text.ts'

const ELEMENTS = { '+': 'ins', '-': 'del', ' ': 'span' } as const

export function VersionDetails({ number, diff, reason, evidence, replaces = [] }: VersionView) {
  const t = useText()
  return (
    <>
      {reason && <Hint>{reason}</Hint>}
      <figure className="pc-code pc-skill-diff" aria-label={t.difference(number)}>
        <pre className="pc-mono">
          {diff.map(({ sign, text }, index) => {
            const Line = ELEMENTS[sign]
            return <Line key={index}>{`${sign} ${text}`}</Line>
          })}
        </pre>
      </figure>
      {replaces.length > 0 && <Hint>{t.replaces(replaces.join(', '))}</Hint>}
      {evidence && (
        <Hint>
          {[
            t.triggers[evidence.trigger],
            ...evidence.turns.map(({ session, turn }) => t.turn(session, turn)),
            ...evidence.modelCalls.map(({ model, tokens }) => t.modelCall(model, tokens)),
          ].join(' · ')}
        </Hint>
      )}
    </>
  )
}
