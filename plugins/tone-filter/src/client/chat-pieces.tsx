// What the tone filter draws under a reply.
import { addReplyNote, dictionary, Item, List, type PageContext } from '@persona-core/ui'
import type { ToneNote } from '../action-types.ts'
import { inChatText } from '../languages/in-chat-text.ts'
import { ruleId } from '../learning/rule-id.ts'
import { Difference, RuleTags } from './difference.tsx'
import { Rule } from './learned.tsx'

const useText = dictionary(inChatText)

function useSummary({ changes, learned }: ToneNote): string {
  const t = useText()
  return [changes.length > 0 && t.corrected, learned.length > 0 && t.learnedRule].filter(Boolean).join(' · ')
}

function ReplyDetails({ note: { changes, learned } }: { note: ToneNote }) {
  const t = useText()
  return (
    <>
      {changes.length > 0 && (
        <div>
          <h3>{t.corrected}</h3>
          <List label={t.corrected}>
            {changes.map((change, index) => (
              <Item key={index} meta={<RuleTags rules={change.rules} />}>
                <Difference {...change} />
              </Item>
            ))}
          </List>
        </div>
      )}
      {learned.length > 0 && (
        <div>
          <h3>{t.learnedRule}</h3>
          <List label={t.learnedRule}>
            {learned.map((rule) => (
              <Rule key={ruleId(rule)} rule={rule} />
            ))}
          </List>
        </div>
      )}
    </>
  )
}

export function addChatPieces(ctx: PageContext): void {
  addReplyNote(ctx, { layer: 'tone-filter', useSummary, component: ReplyDetails })
}
