import { Button, Disclosure, Hint, Inline, TextField, useDraft } from '@persona-core/ui'
import { type ReactNode, useState } from 'react'
import { useWording } from './fields.ts'
import { ChoiceInput, FractionInput, LinesInput, TextInput } from './inputs.tsx'
import {
  choicesOf,
  entriesOf,
  type FieldProps,
  isLongText,
  itemsOf,
  problemsUnder,
  type Shape,
} from './shape.ts'
import { useText } from './text.ts'

const TITLE_LENGTH = 60

/** The props of one key or index of a field. */
function child(parent: FieldProps, key: string | number, shape: Shape): FieldProps {
  const path = parent.path ? `${parent.path}.${key}` : String(key)
  const { value, onChange } = parent
  return {
    shape,
    path,
    value: entriesOf(value)[key],
    problems: problemsUnder(parent.problems, path),
    onChange: (next) =>
      onChange(
        typeof key === 'number' ? itemsOf(value).with(key, next ?? '') : { ...entriesOf(value), [key]: next },
      ),
  }
}

const isLines = ({ items }: Shape) => items?.type === 'string' && !isLongText(items)
const isFolded = (shape: Shape) => shape.type === 'object' || (shape.type === 'array' && !isLines(shape))

/** An object's plain fields, and then its folded ones. */
export function Fields(props: FieldProps) {
  return Object.entries(props.shape.properties ?? {})
    .sort(([, a], [, b]) => Number(isFolded(a)) - Number(isFolded(b)))
    .map(([key, shape]) => <AnyField key={key} {...child(props, key, shape)} />)
}

function AnyField(props: FieldProps) {
  const { shape, path, problems, value } = props
  const [label, hint] = useWording()(path)
  if (choicesOf(shape)) return <ChoiceInput {...props} />
  if (shape.type === 'number') return <FractionInput {...props} />
  if (isLines(shape)) return <LinesInput {...props} />
  if (!isFolded(shape)) return <TextInput {...props} />

  const { items, additionalProperties: each } = shape
  const own = problems.filter(({ key }) => key === path).map(({ message }) => message)
  return (
    <Disclosure title={label} description={itemsOf(value).length || undefined} open={problems.length > 0}>
      {hint && <Hint>{hint}</Hint>}
      {own.length > 0 && <p className="pc-hint pc-error">{own.join('; ')}</p>}
      {items && <Items {...props} item={items} label={label} />}
      {typeof each === 'object' && <Languages {...props} each={each} />}
      <Fields {...props} />
    </Disclosure>
  )
}

function Items({ item, label, ...props }: FieldProps & { item: Shape; label: string }) {
  const t = useText()
  const items = itemsOf(props.value)
  const [added, setAdded] = useState<number>()
  // Entries go by their place, so after a removal all start afresh. The next one must not open in its stead.
  const [removals, setRemovals] = useState(0)
  // A banned phrase is stored as plain text until it has a replacement.
  const withKeys = item.anyOf?.find(({ properties }) => properties)

  function add() {
    setAdded(items.length)
    props.onChange([...items, item.properties ? {} : ''])
  }

  function remove(index: number) {
    setAdded(undefined)
    setRemovals(removals + 1)
    props.onChange(items.length > 1 ? items.toSpliced(index, 1) : undefined)
  }

  return (
    <>
      {items.map((value, index) => {
        const field = child(props, index, withKeys ?? item)
        const title = titleOf(value) || t.blank
        return (
          <Entry
            key={`${removals} ${field.path}`}
            title={title}
            open={index === added || field.problems.length > 0}
            onRemove={() => remove(index)}
          >
            {item.type === 'string' ? (
              <TextInput {...field} />
            ) : (
              <Fields {...(withKeys ? asPhrase(field) : field)} />
            )}
          </Entry>
        )
      })}
      <Inline>
        <Button small label={`${t.add}: ${label}`} onClick={add}>
          {t.add}
        </Button>
      </Inline>
    </>
  )
}

function asPhrase(field: FieldProps): FieldProps {
  const { value, path, problems, onChange } = field
  return {
    ...field,
    value: typeof value === 'string' ? { phrase: value } : value,
    problems: problems.map((problem) =>
      problem.key === path ? { ...problem, key: `${path}.phrase` } : problem,
    ),
    onChange(next) {
      const { phrase, replacement } = entriesOf(next)
      onChange(replacement ? next : phrase)
    },
  }
}

/** An entry goes by the first thing written in it. */
function titleOf(value: unknown): string {
  if (Array.isArray(value)) return titleOf(value.map(titleOf).join(', '))
  if (typeof value === 'object') return Object.values(entriesOf(value)).map(titleOf).find(Boolean) ?? ''
  const text = typeof value === 'string' ? value : ''
  return text.length > TITLE_LENGTH ? `${text.slice(0, TITLE_LENGTH).toWellFormed()}…` : text
}

function Languages({ each, ...props }: FieldProps & { each: Shape }) {
  const t = useText()
  const [code, setCode] = useDraft(`persona/${props.path}`, '')
  const [added, setAdded] = useState<string>()
  const languages = entriesOf(props.value)

  function add() {
    const key = code.trim()
    props.onChange({ ...languages, [key]: languages[key] ?? {} })
    setAdded(key)
    setCode('')
  }

  return (
    <>
      {Object.keys(languages).map((key) => {
        const field = child(props, key, each)
        const { [key]: _removed, ...others } = languages
        return (
          <Entry
            key={key}
            title={key}
            open={key === added || field.problems.length > 0}
            onRemove={() => props.onChange(others)}
          >
            <Fields {...field} />
          </Entry>
        )
      })}
      <Inline>
        <TextField label={t.languageCode} placeholder="en" value={code} onChange={setCode} />
        <Button disabled={!code.trim()} onClick={add}>
          {t.add}
        </Button>
      </Inline>
    </>
  )
}

function Entry({
  title,
  open,
  onRemove,
  children,
}: {
  title: string
  open: boolean
  onRemove(): void
  children: ReactNode
}) {
  const t = useText()
  return (
    <Disclosure title={title} open={open}>
      {children}
      <Inline>
        <Button small variant="danger" label={`${t.remove}: ${title}`} onClick={onRemove}>
          {t.remove}
        </Button>
      </Inline>
    </Disclosure>
  )
}
