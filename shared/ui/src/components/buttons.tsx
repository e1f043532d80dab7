import { Button as HostButton, Pill } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import { ignoreRestOfDoubleClick } from '../input-guards.ts'
import { useTask } from '../task.ts'

export interface ButtonProps {
  readonly variant?: 'primary' | 'outline' | 'ghost' | 'danger'
  readonly small?: boolean
  readonly disabled?: boolean
  /** Each of several quick clicks counts, as when leafing through pages. */
  readonly repeats?: boolean
  /** The accessible name, where the text alone does not say what it acts on. */
  readonly label?: string
  readonly children: ReactNode
}

/** Busy while `onClick` runs. Without one, it submits its `Form`. */
export function Button({ variant = 'outline', onClick, ...props }: ButtonProps & { onClick?(): unknown }) {
  const [busy, run] = useTask()

  function click() {
    if (!props.repeats) ignoreRestOfDoubleClick()
    if (onClick) void run(onClick)
  }

  return (
    <HostButton
      type={onClick ? 'button' : 'submit'}
      className={variant === 'danger' ? 'pc-button pc-danger' : 'pc-button'}
      variant={variant === 'danger' ? 'outline' : variant}
      size={props.small ? 'sm' : 'md'}
      disabled={props.disabled}
      aria-label={props.label}
      aria-busy={busy}
      onClick={click}
    >
      {props.children}
    </HostButton>
  )
}

export function Form({ onSubmit, children }: { onSubmit(): unknown; children: ReactNode }) {
  const [busy, run] = useTask()
  return (
    <form
      className="pc-stack"
      aria-busy={busy}
      onSubmit={(event) => {
        event.preventDefault()
        void run(onSubmit)
      }}
    >
      {children}
    </form>
  )
}

interface SwitchProps {
  readonly label: string
  readonly checked: boolean
  readonly disabled?: boolean
  onChange(checked: boolean): unknown
}

/** Drawn like the switch of dsh 0.2; 0.1 has none. */
export function Switch({ label, checked, disabled, onChange }: SwitchProps) {
  const [busy, run] = useTask()
  return (
    <button
      type="button"
      className="pc-switch"
      role="switch"
      aria-label={label}
      aria-checked={checked}
      aria-busy={busy}
      disabled={disabled}
      onClick={() => run(() => onChange(!checked))}
    />
  )
}

export interface OptionsProps<T extends string> {
  readonly label: string
  readonly value: T
  /** From each value to its text. */
  readonly options: Readonly<Record<T, string>>
  onChange(value: NoInfer<T>): unknown
}

/** One of a few, as pills: a filter or a view. */
export function Choice<T extends string>({ label, value, options, onChange }: OptionsProps<T>) {
  const [, run] = useTask()
  return (
    <fieldset className="pc-inline pc-choice" aria-label={label}>
      {(Object.keys(options) as T[]).map((key) => (
        <Pill
          key={key}
          active={key === value}
          aria-pressed={key === value}
          onClick={() => run(() => onChange(key))}
        >
          {options[key]}
        </Pill>
      ))}
    </fieldset>
  )
}
