// Another assistant's notes: pasting them, and looking through their items before any is saved.
import {
  announce,
  Button,
  base64Of,
  Choice,
  Disclosure,
  dictionary,
  discardDraft,
  Hint,
  Inline,
  Item,
  List,
  Loaded,
  Section,
  SelectField,
  Tag,
  TextField,
  useDraft,
} from '@persona-core/ui'
import type { NoteChoices, NoteItem, SentFile } from 'dsh-persona-core-state'
import { notesText } from '../../languages/notes-text.ts'
import { act, ask, useQuery } from '../api.ts'

const useText = dictionary(notesText)

const [UNDECIDED, EVERYWHERE] = ['', 'everywhere']
/** A browser does not tell where a file lies, so for these the user has to say whose notes they are. */
const MAY_BELONG_TO_PROJECT = /^(?:claude|agents|gemini|memory)\b|^\.\w+rules$/i

/** The notes that are being looked through, if any. */
export const useChosenNotes = () => useDraft<SentFile | undefined>('notes/review/file', undefined)

export function PasteNotes() {
  const t = useText()
  const [pasted, setPasted] = useDraft('notes/pasted', '')
  const [, setNotes] = useChosenNotes()

  async function review() {
    const base64 = await base64Of(new Blob([pasted]))
    if (!(await ask('notes.preview', { base64 }))) throw new Error(t.notNotes)
    setNotes({ base64 })
  }

  return (
    <Disclosure title={t.paste} description={t.pasteHint} open={pasted !== '' || undefined}>
      <TextField label={t.notes} rows={6} value={pasted} onChange={setPasted} />
      <Inline>
        <Button disabled={pasted.trim() === ''} onClick={review}>
          {t.showItems}
        </Button>
      </Inline>
    </Disclosure>
  )
}

export function NotesReview({ file }: { file: SentFile }) {
  const t = useText()
  const usualOwner = MAY_BELONG_TO_PROJECT.test(file.name ?? '') ? UNDECIDED : EVERYWHERE
  const [owner, setOwner] = useDraft<string>('notes/review/owner', usualOwner)
  const [choices, setChoices] = useDraft<NoteChoices>('notes/review/choices', {})
  const places = useQuery('places').data
  const workspaces = [
    ...(places?.workspaces ?? []),
    ...(places?.sessions ?? []).map(({ workspace }) => workspace),
  ]
  const owners = {
    ...(owner === UNDECIDED && { [UNDECIDED]: t.undecided }),
    [EVERYWHERE]: t.mine,
    ...Object.fromEntries(workspaces.map((path) => [path, t.onlyFor(path)])),
  }
  const input = { ...file, workspace: owner === UNDECIDED || owner === EVERYWHERE ? undefined : owner }
  const preview = useQuery('notes.preview', input)
  const items = preview.data?.items ?? []
  const count = items.filter(({ text, leftOut }) => !leftOut && choices[text] !== 'skip').length

  async function keep() {
    announce(await act('import', { ...input, choices, yes: true }))
    discardDraft(file.name ? 'notes/review' : 'notes')
  }

  return (
    <Section title={file.name ?? t.notes} description={t.notSaved}>
      <SelectField label={t.whose} hint={t.whoseHint} value={owner} options={owners} onChange={setOwner} />
      <Loaded query={preview}>
        {(list) => (
          <>
            <List label={t.notes}>
              {items.map((item) => (
                <NoteRow key={item.text} item={item} choices={choices} onChange={setChoices} />
              ))}
            </List>
            {list && list.codeBlocks > 0 && <Hint>{t.codeBlocks(list.codeBlocks)}</Hint>}
          </>
        )}
      </Loaded>
      {owner === UNDECIDED && <Hint>{t.decideFirst}</Hint>}
      <Inline>
        <Button variant="primary" disabled={count === 0 || owner === UNDECIDED} onClick={keep}>
          {t.keep(count)}
        </Button>
        <Button onClick={() => discardDraft('notes/review')}>{t.back}</Button>
      </Inline>
    </Section>
  )
}

interface NoteRowProps {
  readonly item: NoteItem
  readonly choices: NoteChoices
  onChange(choices: NoteChoices): void
}

function NoteRow({ item: { text, kind, leftOut }, choices, onChange }: NoteRowProps) {
  const t = useText()
  const choice = (
    <Choice
      label={text}
      value={choices[text] ?? kind}
      options={t.kinds}
      onChange={(chosen) => onChange({ ...choices, [text]: chosen })}
    />
  )
  return <Item actions={leftOut ? <Tag>{t.leftOut[leftOut]}</Tag> : choice}>{text}</Item>
}
