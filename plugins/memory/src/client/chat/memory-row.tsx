// One memory under a reply or in the panel, with the ways to change it and to undo that.
import {
  Button,
  client,
  dictionary,
  discardDraft,
  Form,
  Inline,
  Item,
  SelectField,
  Tag,
  TextField,
  useDraft,
  useLanguage,
} from '@persona-core/ui'
import type { CoreActions } from 'dsh-persona-core-state'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { ChatActions, ChatMemory, Revised } from '../../chat/api.ts'
import { inChatText } from '../../languages/in-chat-text.ts'
import type { MemoryActions } from '../../manage/api.ts'
import { EVERYWHERE, folderName, workspaceOptions } from '../actions.ts'
import { formatDue } from '../memory-item.tsx'

const { useQuery, act } = client<ChatActions & MemoryActions & Pick<CoreActions, 'places'>>()

export { useQuery }
export const useText = dictionary(inChatText)

interface EditorProps {
  readonly memory: ChatMemory
  /** Without a change, the user has cancelled. */
  onDone(change?: Revised): void
}

function EditorForm({
  onSubmit,
  onCancel,
  children,
}: {
  onSubmit(): unknown
  onCancel(): void
  children: ReactNode
}) {
  const t = useText()
  return (
    <Form onSubmit={onSubmit}>
      {children}
      <Inline>
        <Button small variant="primary">
          {t.save}
        </Button>
        <Button small onClick={onCancel}>
          {t.cancel}
        </Button>
      </Inline>
    </Form>
  )
}

function Correction({ memory, onDone }: EditorProps) {
  const t = useText()
  const draft = `memory.correction/${memory.id}`
  const [text, setText] = useDraft(draft, memory.text)
  function finish(change?: Revised) {
    discardDraft(draft)
    onDone(change)
  }
  const save = async () =>
    finish(text.trim() === memory.text ? undefined : await act('memory.correct', { id: memory.id, text }))
  return (
    <EditorForm onSubmit={save} onCancel={finish}>
      <TextField label={t.correctedText} rows={2} required value={text} onChange={setText} />
    </EditorForm>
  )
}

/** It starts on the likeliest wish: everywhere for a workspace's memory, and this workspace for any other. */
function Move({ memory, here, onDone }: EditorProps & { here: string | undefined }) {
  const t = useText()
  const known = useQuery('places').data?.workspaces ?? []
  const paths = [...new Set([here, memory.workspace, ...known])].filter((path) => path !== undefined)
  const current = memory.workspace ?? EVERYWHERE
  const [scope, setScope] = useState(memory.workspace ? EVERYWHERE : (here ?? EVERYWHERE))
  const workspace = scope === EVERYWHERE ? null : scope
  const save = async () =>
    onDone(scope === current ? undefined : await act('memory.move', { id: memory.id, workspace }))
  return (
    <EditorForm onSubmit={save} onCancel={onDone}>
      <SelectField
        label={t.appliesIn}
        value={scope}
        options={{ [EVERYWHERE]: t.everywhere, ...workspaceOptions(paths) }}
        onChange={setScope}
      />
    </EditorForm>
  )
}

function Tags({ memory }: { memory: ChatMemory & { overdue?: boolean } }) {
  const t = useText()
  const language = useLanguage()
  const { due, workspace, overdue } = memory
  return (
    <>
      {due && (
        <Tag tone={overdue ? 'warning' : 'info'}>
          {(overdue ? t.overdue : t.due)(formatDue(due, language))}
        </Tag>
      )}
      {memory.closedAt && <Tag tone="success">{t.done}</Tag>}
      {memory.withheldAt && <Tag tone="warning">{t.withheld}</Tag>}
      {memory.observation && (
        <Tag tone="warning">{memory.proposedKind === 'rule' ? t.seenRule : t.observation}</Tag>
      )}
      {memory.kind === 'rule' && <Tag>{t.rule}</Tag>}
      <span>{workspace ? folderName(workspace) : t.everywhere}</span>
    </>
  )
}

export function MemoryRow({ memory, here }: { memory: ChatMemory; here?: string }) {
  const t = useText()
  const { id, text, kind, erasing, observation, withheldAt } = memory
  const [editor, setEditor] = useState<'correct' | 'move'>()
  const [change, setChange] = useState<Revised>()
  const body = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (editor) body.current?.querySelector<HTMLElement>('textarea, select')?.focus()
  }, [editor])

  // Each of these buttons gives way to others, so the focus waits on the text, just before them.
  const button = (label: string, onClick: () => unknown) => (
    <Button
      small
      variant="ghost"
      label={`${label}: ${text.slice(0, 60)}`}
      onClick={() => {
        body.current?.focus()
        return onClick()
      }}
    >
      {label}
    </Button>
  )
  function closeEditor(made?: Revised) {
    setEditor(undefined)
    if (made) setChange(made)
    body.current?.focus()
  }

  const earlier = change?.id === id && change.replaced
  const isOpen = (kind === 'plan' || kind === 'thread') && !memory.closedAt
  const changes = (
    <>
      {earlier && button(t.undo, () => act('memory.revert', { id, to: earlier }))}
      {observation && button(t.approve, () => act('memory.approve', { id }))}
      {isOpen && button(t.done, () => act('memory.done', { id }))}
      {button(t.correct, () => setEditor('correct'))}
      {!observation && kind !== 'portrait' && button(t.move, () => setEditor('move'))}
    </>
  )
  const actions = erasing ? (
    button(t.undo, () => act('memory.unforget', { id }))
  ) : (
    <>
      {withheldAt ? button(t.keep, () => act('memory.approve', { id })) : changes}
      {button(t.forget, () => act('memory.forget-soon', { id }))}
    </>
  )
  const meta = (
    <>
      {!erasing && <Tags memory={memory} />}
      <span role="status">{erasing ? t.erasingSoon : earlier && t.changed}</span>
    </>
  )

  return (
    <Item meta={!editor && meta} actions={!editor && actions}>
      <div ref={body} className="pc-stack" tabIndex={-1}>
        {editor === 'correct' ? (
          <Correction memory={memory} onDone={closeEditor} />
        ) : erasing ? (
          <s>{text}</s>
        ) : (
          text
        )}
        {editor === 'move' && <Move memory={memory} here={here} onDone={closeEditor} />}
      </div>
    </Item>
  )
}
