export interface LabelledTab {
  readonly id: string
  readonly label: string
}

export interface LabelledGroup {
  readonly label: string
  readonly tabs: readonly LabelledTab[]
}

/** Sorts tabs into groups by their ids. One that no group names goes to `other`, and an empty group is left out. */
export function groupTabs<Group extends string>(
  tabs: readonly LabelledTab[],
  members: Readonly<Record<Group, readonly string[]>>,
  labels: Readonly<Record<Group | 'other', string>>,
): LabelledGroup[] {
  const names = Object.keys(members) as Group[]
  const groupOf = (id: string) => names.find((name) => members[name].includes(id)) ?? 'other'
  return [...names, 'other' as const]
    .map((name) => ({ label: labels[name], tabs: tabs.filter(({ id }) => groupOf(id) === name) }))
    .filter((group) => group.tabs.length > 0)
}
