import { dictionary } from '@persona-core/ui'
import { fieldLabels } from '../../languages/field-labels.ts'

const useLabels = dictionary(fieldLabels)

/** Gives the label and the hint of a field, by its dotted path. One that has no label goes by its key. */
export function useWording(): (path: string) => readonly [label: string, hint?: string] {
  const labels = new Map(Object.entries(useLabels()))
  return (path) => {
    const names = path.split('.').filter((part) => !/^\d+$/.test(part))
    const last = names.at(-1) ?? ''
    const [label = last, hint] = labels.get(names.slice(-2).join('.')) ?? labels.get(last) ?? []
    return [label, hint]
  }
}
