import { Code, Disclosure, Empty, Hint, Loaded } from '@persona-core/ui'
import { useQuery } from '../api.ts'
import { useText } from './text.ts'

/** The section for a draft or, while that has errors, for the persona in use. Cues may tell her past, so they stay out. */
export function Preview({ text }: { text: string | undefined }) {
  const t = useText()
  return (
    <Loaded query={useQuery('preview', { persona: text })}>
      {({ section, sectionTokens }) => (
        <Disclosure title={t.preview} description={t.size(sectionTokens)}>
          {section ? (
            <>
              <Hint>{t.previewHint}</Hint>
              <Code label={t.preview}>{section}</Code>
            </>
          ) : (
            <Empty title={t.noSection}>{t.noSectionHint}</Empty>
          )}
        </Disclosure>
      )}
    </Loaded>
  )
}
