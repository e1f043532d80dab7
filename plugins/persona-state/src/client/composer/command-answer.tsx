import { Button, Code, Surface } from '@persona-core/ui'
import { useState } from 'react'
import { type ComposerProps, useMark, useText } from './use-mark.ts'

/** dsh shows no command in a session that has no messages yet, so the answer to ours is drawn above the composer. */
export function CommandAnswer(props: ComposerProps) {
  const t = useText()
  const isBlank = props.useSessions(({ byId }) => byId[props.sessionId]?.blank)
  const answer = useMark(props).mark?.answer
  const [closed, setClosed] = useState<number>()
  if (!isBlank || !answer || answer.number === closed) return null
  return (
    <Surface className="pc-dock pc-command-answer">
      <div role={answer.isError ? 'alert' : 'status'} className={answer.isError ? 'pc-error' : undefined}>
        <Code label={t.commandAnswer}>{answer.text}</Code>
      </div>
      <Button small variant="ghost" onClick={() => setClosed(answer.number)}>
        {t.close}
      </Button>
    </Surface>
  )
}
