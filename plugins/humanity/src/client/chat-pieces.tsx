// What the humanity layer draws in the sidebar's panel: the anniversaries of the coming week.
import {
  addToToday,
  client,
  dictionary,
  Item,
  List,
  type PageContext,
  Tag,
  useLanguage,
} from '@persona-core/ui'
import { inChatText } from '../languages/in-chat-text.ts'
import type { HumanityActions, Overview } from '../overview.ts'

/** Time enough to get a present. */
const AHEAD_MS = 7 * 86_400_000

const { useQuery } = client<HumanityActions>()
const useText = dictionary(inChatText)

function upcoming({ date, firstDay, anniversaries }: Overview, firstDayLabel: string) {
  return [...(firstDay?.years ? [{ ...firstDay, label: firstDayLabel }] : []), ...anniversaries]
    .filter(({ on }) => Date.parse(on) - Date.parse(date) <= AHEAD_MS)
    .sort((a, b) => a.on.localeCompare(b.on))
}

function Anniversaries() {
  const t = useText()
  // The days are the user's own already, so no time zone may shift them.
  const format = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeZone: 'UTC' })
  const overview = useQuery('humanity.state').data
  if (!overview) return null
  return (
    <List label={t.anniversary}>
      {upcoming(overview, t.firstDay).map(({ label, date, on }) => (
        <Item
          key={`${date} ${label}`}
          meta={
            <>
              <Tag tone="info">{on === overview.date ? t.today : format.format(new Date(on))}</Tag>
              {t.anniversary}
            </>
          }
        >
          {label}
        </Item>
      ))}
    </List>
  )
}

export function addChatPieces(ctx: PageContext): void {
  addToToday(ctx, 'due', { layer: 'humanity', component: Anniversaries })
}
