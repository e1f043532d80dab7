import { Picture, PopoverButton, Surface, useShown } from '@persona-core/ui'
import { MarkDetails } from './mark-details.tsx'
import { type ComposerProps, useMark, useText } from './use-mark.ts'

/** Says who is answering and how, in the composer's row of controls. */
export function ComposerMark(props: ComposerProps) {
  const t = useText()
  const { mark, folder } = useMark(props)
  const showsPicture = useShown('picture')
  const showsMood = useShown('mood')
  if (!mark) return null

  const name = mark.name ?? t.persona
  const mood = showsMood ? mark.mood?.word : undefined
  const states = [mark.off && t.off, mark.discreet && t.discreet, mark.confidential && t.confidential].filter(
    (state) => typeof state === 'string',
  )
  const learning = mark.off || mark.learning === 'idle' ? undefined : t.learning[mark.learning]

  return (
    <Surface className="pc-mark-seat">
      <PopoverButton
        className={mark.off ? 'pc-mark pc-mark-off' : 'pc-mark'}
        label={[name, mood, ...states, learning].filter(Boolean).join(' · ')}
        face={
          <>
            {showsPicture && <Picture size={20} />}
            <span className="pc-mark-name">{name}</span>
            {mood && <span className="pc-mark-mood">{` ${mood}`}</span>}
            {states.map((state) => (
              <span key={state} className="pc-tag">
                {` ${state}`}
              </span>
            ))}
            {learning && <span className="pc-mark-learning" data-state={mark.learning} title={learning} />}
          </>
        }
      >
        <MarkDetails mark={mark} name={name} mood={mood} session={props.sessionId} folder={folder} />
      </PopoverButton>
    </Surface>
  )
}
