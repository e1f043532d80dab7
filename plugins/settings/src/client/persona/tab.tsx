import { Loaded, type TabProps } from '@persona-core/ui'
import { useQuery } from '../api.ts'
import { Editor } from './editor.tsx'
import { ReplyStyles } from './reply-styles.tsx'

export function PersonaTab({ useSessions }: TabProps) {
  return (
    <Loaded query={useQuery('persona.read')}>
      {(file) => (
        <>
          <Editor read={file} />
          <ReplyStyles useSessions={useSessions} />
        </>
      )}
    </Loaded>
  )
}
