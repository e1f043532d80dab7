import type { ReplyStyle } from '@persona-core/schema'
import { Inline } from '@persona-core/ui'
import { act } from '../api.ts'
import { ChoiceInput } from './inputs.tsx'
import { entriesOf, REPLY_STYLE } from './shape.ts'

interface StyleChoicesProps {
  readonly scope: 'workspace' | 'session'
  readonly target: string
  readonly own: ReplyStyle | undefined
  /** The label of the choice that overrides nothing. */
  readonly unset: string
}

/** The reply style that one workspace or session overrides. Each choice is saved at once. */
export function StyleChoices({ scope, target, own, unset }: StyleChoicesProps) {
  return (
    <Inline>
      {Object.entries(REPLY_STYLE).map(([key, shape]) => (
        <ChoiceInput
          key={key}
          shape={shape}
          path={key}
          problems={[]}
          unset={unset}
          value={entriesOf(own)[key]}
          onChange={(value) => act('style.set', { scope, target, style: { ...own, [key]: value } })}
        />
      ))}
    </Inline>
  )
}
