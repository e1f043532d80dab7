import { dictionary } from '@persona-core/ui'
import { composerText } from '../../languages/composer-text.ts'
import { useQuery } from '../api.ts'

/** What both versions of dsh give to a piece in or near the composer. */
export interface ComposerProps {
  readonly sessionId: string
  useSession<T>(select: (session: { running: boolean }) => T): T
  useSessions<T>(
    select: (list: { byId: Record<string, { cwd?: string; blank?: boolean } | undefined> }) => T,
  ): T
}

export const useText = dictionary(composerText)

export function useMark({ sessionId, useSessions }: ComposerProps) {
  const folder = useSessions(({ byId }) => byId[sessionId]?.cwd)
  return { mark: useQuery('mark', { session: sessionId, folder }).data, folder }
}
