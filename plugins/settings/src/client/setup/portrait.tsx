import { fillUserName, type Persona } from '@persona-core/schema'
import { useText } from './text.ts'

/** Gives a text of hers as the user should read it, with their name in place of `{{user}}`. */
export function useNamed({ user }: Persona): (text: string) => string {
  const { yourName } = useText()
  return (text) => fillUserName(text, user?.name ?? yourName)
}

/** Who she is, in short. A description typed in the interview is her personality, with no profile beside it. */
export function Portrait({ persona }: { persona: Persona }) {
  const named = useNamed(persona)
  const summary = persona.profile?.summary ?? persona.personality?.summary
  return summary ? <p className="pc-text pc-portrait">{named(summary)}</p> : null
}
