// The journal's part of the Memory tab.
import {
  ConfirmButton,
  client,
  dictionary,
  Empty,
  Inline,
  Item,
  List,
  Loaded,
  Pager,
  SearchBox,
  Section,
  Select,
  Tag,
  useLanguage,
  useSettled,
} from '@persona-core/ui'
import { useState } from 'react'
import type { Account, JournalActions, ListedEntry } from '../journal/api.ts'
import { folderName, workspaceOptions } from './actions.ts'

const LIMIT = 5

const { useQuery, act } = client<JournalActions>()

const useText = dictionary({
  en: {
    title: 'Journal',
    description: 'One entry for each stretch of work. Old entries are folded into weeks and months.',
    none: 'No work noted yet',
    noneHint: 'An entry appears here once you have given her a task.',
    noMatch: 'Nothing for that time',
    noMatchHint: 'Try yesterday, Monday, last week or a date.',
    period: 'When: yesterday, last week, a date',
    workspace: 'Workspace',
    anyWorkspace: 'All workspaces',
    provisional: 'Not written up yet',
    spans: { week: 'Week', month: 'Month' },
    sections: {
      asked: 'Asked',
      done: 'Done',
      decided: 'Decided',
      open: 'Left open',
      commits: 'Commits',
      commands: 'Commands',
    },
    erase: 'Erase',
    eraseTitle: 'Erase this entry?',
    eraseMessage: 'It leaves the journal for good. dsh’s own log of the session is not changed.',
  },
  ja: {
    title: '作業日誌',
    description: 'ひと続きの作業ごとに 1 件記録します。古い記録は週や月ごとにまとめられます。',
    none: '作業の記録はまだありません',
    noneHint: '作業を頼むと、ここに記録が残ります。',
    noMatch: 'その期間の記録はありません',
    noMatchHint: '「昨日」「月曜」「先週」や日付で探せます。',
    period: '期間：昨日、先週、日付など',
    workspace: 'ワークスペース',
    anyWorkspace: 'すべてのワークスペース',
    provisional: '仮の記録',
    spans: { week: '週', month: '月' },
    sections: {
      asked: '依頼',
      done: '完了',
      decided: '決定',
      open: '未完了',
      commits: 'コミット',
      commands: 'コマンド',
    },
    erase: '消去',
    eraseTitle: 'この記録を消去しますか？',
    eraseMessage: '日誌から完全に消えます。dsh 自身のセッションログは変わりません。',
  },
  zh: {
    title: '工作日志',
    description: '每段连续的工作记一条。较早的记录会按周、按月合并。',
    none: '还没有工作记录',
    noneHint: '交给她一项任务后，这里就会出现记录。',
    noMatch: '这段时间没有记录',
    noMatchHint: '可以试试“昨天”“周一”“上周”或具体日期。',
    period: '时间：昨天、上周或日期',
    workspace: '工作区',
    anyWorkspace: '所有工作区',
    provisional: '尚未整理',
    spans: { week: '周', month: '月' },
    sections: {
      asked: '请求',
      done: '完成',
      decided: '决定',
      open: '未完成',
      commits: '提交',
      commands: '命令',
    },
    erase: '清除',
    eraseTitle: '要清除这条记录吗？',
    eraseMessage: '它将从日志中永久删除。dsh 自己的会话日志不会改变。',
  },
})

export function JournalItem({ entry }: { entry: ListedEntry }) {
  const t = useText()
  const { id, workspace, span, from, to, account, provisional } = entry
  // The days are the user's own already, so no time zone may shift them.
  const format = new Intl.DateTimeFormat(useLanguage(), {
    dateStyle: span === 'stretch' ? 'full' : 'medium',
    timeZone: 'UTC',
  })
  const days = format.formatRange(new Date(from), new Date(to))
  const sections = (Object.keys(account) as (keyof Account)[]).filter(
    (section) => account[section].length > 0,
  )
  return (
    <Item
      meta={
        <>
          {provisional && <Tag tone="info">{t.provisional}</Tag>}
          {span !== 'stretch' && <Tag>{t.spans[span]}</Tag>}
          <Tag>{folderName(workspace)}</Tag>
          <time dateTime={from}>{days}</time>
        </>
      }
      actions={
        <ConfirmButton
          small
          variant="ghost"
          label={`${t.erase}: ${days}`}
          title={t.eraseTitle}
          message={t.eraseMessage}
          onConfirm={() => act('memory.journal.forget', { id })}
        >
          {t.erase}
        </ConfirmButton>
      }
    >
      <dl className="pc-journal-account">
        {sections.map((section) => (
          <div key={section}>
            <dt>{t.sections[section]}</dt>
            <dd>
              {section === 'commands' ? (
                <code>{account[section].join('\n')}</code>
              ) : (
                account[section].join('\n')
              )}
            </dd>
          </div>
        ))}
      </dl>
    </Item>
  )
}

export function Journal() {
  const t = useText()
  const [filters, setFilters] = useState({ period: '', workspace: '', offset: 0 })
  const listing = useQuery('memory.journal.list', {
    ...filters,
    period: useSettled(filters.period),
    limit: LIMIT,
  })
  const workspaces = listing.data?.workspaces ?? []
  return (
    <Section title={t.title} description={t.description}>
      {workspaces.length > 0 && (
        <Inline>
          <SearchBox
            label={t.period}
            value={filters.period}
            onChange={(period) => setFilters({ ...filters, period, offset: 0 })}
          />
          <Select<string>
            label={t.workspace}
            value={filters.workspace}
            options={{ '': t.anyWorkspace, ...workspaceOptions(workspaces) }}
            onChange={(workspace) => setFilters({ ...filters, workspace, offset: 0 })}
          />
        </Inline>
      )}
      <Loaded query={listing}>
        {({ total, offset, entries }) => {
          if (workspaces.length === 0) return <Empty title={t.none}>{t.noneHint}</Empty>
          if (total === 0) return <Empty title={t.noMatch}>{t.noMatchHint}</Empty>
          return (
            <>
              <List label={t.title}>
                {entries.map((entry) => (
                  <JournalItem key={entry.id} entry={entry} />
                ))}
              </List>
              <Pager
                offset={offset}
                limit={LIMIT}
                total={total}
                onChange={(offset) => setFilters({ ...filters, offset })}
              />
            </>
          )
        }}
      </Loaded>
    </Section>
  )
}
