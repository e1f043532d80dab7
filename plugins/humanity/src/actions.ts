// The commands and page actions that list, add and remove anniversaries.
import type { Action } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { anniversaryMessages } from './languages/anniversary-messages.ts'
import type { Overview } from './overview.ts'
import { Anniversary, type HumanityStore } from './store.ts'

const Removal = v.object({ label: Anniversary.entries.label, date: v.optional(Anniversary.entries.date) })

function list({ firstDay, anniversaries }: Overview): string {
  const rows = [
    ...(firstDay ? [{ ...firstDay, label: anniversaryMessages().firstDay }] : []),
    ...anniversaries,
  ]
  if (rows.length === 0) return anniversaryMessages().none
  return rows
    .map(({ date, label, on }) => `${date.padStart(10)}  ${anniversaryMessages().row(label, on)}`)
    .join('\n')
}

function dateAndLabel(rest: string) {
  const [, date = '', label = ''] = /^(\S*)\s*(.*)$/s.exec(rest) ?? []
  return { date, label }
}

function chooseOne(all: readonly Anniversary[], { label, date }: v.InferOutput<typeof Removal>) {
  const found = all.filter((each) => each.label === label && each.date === (date ?? each.date))
  if (found.length === 0) throw new Error(anniversaryMessages().unknown(label))
  if (found.length > 1 && !date) throw new Error(anniversaryMessages().ambiguous(label))
  return found
}

export function anniversaryActions(store: HumanityStore, overview: () => Overview) {
  return [
    {
      name: 'humanity.state',
      personal: true,
      input: v.object({}),
      run: overview,
      command: {
        name: 'anniversary',
        get summary() {
          return anniversaryMessages().summaries.list
        },
        format: list,
      },
    } satisfies Action<object, Overview>,
    {
      name: 'humanity.addAnniversary',
      personal: true,
      input: Anniversary,
      run: (anniversary) => store.add(anniversary).then(overview),
      command: {
        name: 'anniversary add',
        arguments: '<YYYY-MM-DD or MM-DD> <label>',
        get summary() {
          return anniversaryMessages().summaries.add
        },
        parse: dateAndLabel,
        format: list,
      },
    } satisfies Action<Anniversary, Overview>,
    {
      name: 'humanity.removeAnniversary',
      personal: true,
      input: Removal,
      run: (removal) => store.remove((all) => chooseOne(all, removal)).then(overview),
      command: {
        name: 'anniversary remove',
        arguments: '[date] <label>',
        get summary() {
          return anniversaryMessages().summaries.remove
        },
        parse: (rest) => (v.is(Anniversary, dateAndLabel(rest)) ? dateAndLabel(rest) : { label: rest }),
        format: list,
      },
    } satisfies Action<v.InferOutput<typeof Removal>, Overview>,
  ]
}
