import { Button, Field, SelectField, TextField } from '@persona-core/ui'
import { useWording } from './fields.ts'
import { choicesOf, type FieldProps, isLongText, itemsOf } from './shape.ts'
import { useText } from './text.ts'

function useLabels({ path, problems }: FieldProps) {
  const [label, hint] = useWording()(path)
  return { label, hint, error: problems.map(({ message }) => message).join('; ') || undefined }
}

export function TextInput(props: FieldProps) {
  return (
    <TextField
      {...useLabels(props)}
      rows={isLongText(props.shape) ? 2 : undefined}
      value={String(props.value ?? '')}
      onChange={(text) => props.onChange(text || undefined)}
    />
  )
}

/** A list of short phrases. */
export function LinesInput(props: FieldProps) {
  const labels = useLabels(props)
  return (
    <TextField
      {...labels}
      hint={[labels.hint, useText().perLine].filter(Boolean).join(' ')}
      rows={2}
      value={itemsOf(props.value).join('\n')}
      onChange={(text) => props.onChange(text ? text.split('\n') : undefined)}
    />
  )
}

export function ChoiceInput({ unset, ...props }: FieldProps & { unset?: string }) {
  const t = useText()
  const choices = choicesOf(props.shape) ?? []
  const options = Object.fromEntries(
    choices.map(String).map((choice) => [choice, t.choices[choice] ?? choice]),
  )
  return (
    <SelectField<string>
      {...useLabels(props)}
      value={String(props.value ?? '')}
      options={{ '': unset ?? t.unset, ...options }}
      onChange={(chosen) => props.onChange(choices.find((choice) => String(choice) === chosen))}
    />
  )
}

export function FractionInput(props: FieldProps) {
  const t = useText()
  const labels = useLabels(props)
  const value = typeof props.value === 'number' ? props.value : undefined
  const shown = value?.toFixed(2) ?? t.unset
  return (
    <Field {...labels}>
      {(control) => (
        <div className="pc-slider" data-unset={value === undefined}>
          <input
            {...control}
            type="range"
            max={1}
            step={0.05}
            value={value ?? 0.5}
            aria-valuetext={shown}
            onChange={({ target }) => props.onChange(target.valueAsNumber)}
          />
          <span className="pc-hint">{shown}</span>
          <Button
            small
            variant="ghost"
            label={`${t.clear}: ${labels.label}`}
            disabled={value === undefined}
            onClick={() => props.onChange(undefined)}
          >
            {t.clear}
          </Button>
        </div>
      )}
    </Field>
  )
}
