import { Tag } from '@persona-core/ui'
import { diffChars, diffWordsWithSpace } from 'diff'
import type { Change } from '../action-types.ts'
import { useText } from './text.ts'

const UNSPACED = /[ぁ-ヿ\p{sc=Han}]/u

/** The text before and after, each with what differs marked. */
export function Difference({ before, after }: Change) {
  const t = useText()
  let offset = 0
  const parts = (UNSPACED.test(before) ? diffChars(before, after) : diffWordsWithSpace(before, after)).map(
    (part) => {
      offset += part.value.length
      return { ...part, key: offset }
    },
  )
  return (
    <dl className="tone-difference">
      <dt>{t.before}</dt>
      <dd>
        {parts.map(({ added, removed, value, key }) =>
          removed ? <del key={key}>{value}</del> : !added && value,
        )}
      </dd>
      <dt>{t.after}</dt>
      <dd>
        {after
          ? parts.map(({ added, removed, value, key }) =>
              added ? <ins key={key}>{value}</ins> : !removed && value,
            )
          : t.dropped}
      </dd>
    </dl>
  )
}

export function RuleTags({ rules }: Pick<Change, 'rules'>) {
  const t = useText()
  return (
    <>
      {rules.map((rule) => (
        <Tag key={rule}>{t.rules[rule]}</Tag>
      ))}
    </>
  )
}
