import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ChangeEvent, type ReactNode, useId } from 'react'
import { useTask } from '../task.ts'
import type { OptionsProps } from './buttons.tsx'

interface Labelled {
  readonly label: string
  readonly hint?: string
  readonly error?: string
}

interface ControlProps {
  readonly id: string
  readonly 'aria-describedby': string
  readonly 'aria-invalid': boolean
}

/** Ties a label, a hint and an error to any control that spreads the given props. */
export function Field({
  label,
  hint,
  error,
  children,
}: Labelled & { children(props: ControlProps): ReactNode }) {
  const id = useId()
  return (
    <div className="pc-field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-note`, 'aria-invalid': Boolean(error) })}
      <div id={`${id}-note`} className={error ? 'pc-hint pc-error' : 'pc-hint'} aria-live="polite">
        {error ?? hint}
      </div>
    </div>
  )
}

interface TextFieldProps extends Labelled {
  readonly value: string
  /** Makes it a text area of at least this many lines. */
  readonly rows?: number
  readonly code?: boolean
  readonly type?: 'text' | 'date' | 'time' | 'number'
  readonly placeholder?: string
  readonly required?: boolean
  onChange(value: string): void
}

export function TextField({ label, hint, error, rows, code, type, onChange, ...rest }: TextFieldProps) {
  const shared = {
    ...rest,
    spellCheck: !code,
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
  }
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) =>
        rows ? (
          <textarea
            className={code ? 'pc-textarea pc-mono' : 'pc-textarea'}
            rows={rows}
            style={{ minHeight: `calc(${rows}lh + 14px)` }}
            {...control}
            {...shared}
          />
        ) : (
          <Input className="pc-input" type={type} autoComplete="off" {...control} {...shared} />
        )
      }
    </Field>
  )
}

/** The browser's own list, which suits phones and screen readers, in the shape of dsh's selector. */
export function Select<T extends string>(props: OptionsProps<T> & Partial<ControlProps>) {
  const { label, options, onChange, ...rest } = props
  const [, run] = useTask()
  return (
    <span className="pc-select">
      <select aria-label={label} onChange={({ target }) => run(() => onChange(target.value as T))} {...rest}>
        {Object.entries<string>(options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </span>
  )
}

export function SelectField<T extends string>({ hint, error, ...select }: OptionsProps<T> & Labelled) {
  return (
    <Field label={select.label} hint={hint} error={error}>
      {(control) => <Select {...select} {...control} />}
    </Field>
  )
}

export function SearchBox(props: { label: string; value: string; onChange(value: string): void }) {
  // The host's icons have different names in each version.
  const icon = (
    <svg
      viewBox="0 0 16 16"
      width="14"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.4"
      aria-hidden="true"
    >
      <circle cx="7" cy="7" r="5.3" />
      <path d="m11 11 4 4" />
    </svg>
  )
  return (
    <Input
      className="pc-input pc-search"
      type="search"
      icon={icon}
      aria-label={props.label}
      placeholder={props.label}
      value={props.value}
      onChange={(event) => props.onChange(event.target.value)}
    />
  )
}
