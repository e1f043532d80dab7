import type { Action, Layer } from '../contract/index.ts'
import { commandMessages } from '../languages/command-messages.ts'

export function usageOf({ name, arguments: rest }: NonNullable<Action['command']>): string {
  return ['/persona', name, rest].filter(Boolean).join(' ')
}

/** Every command of the layers that are on, under a heading for what the user wants to do. */
export function formatHelp(layers: readonly Layer[]): string {
  const { groups, fromLayer, summary } = commandMessages().help
  const entries = layers.flatMap(({ name, actions = [], commandGroup }) =>
    actions
      .flatMap(({ command }) => command ?? [])
      .map((command) => {
        const group = command.group ?? commandGroup
        return {
          heading: (group && groups[group]) ?? fromLayer(name),
          line: `${usageOf(command)}: ${command.summary}`,
        }
      }),
  )
  entries.push({ heading: groups.overview, line: `/persona help: ${summary}` })

  const byHeading = Map.groupBy(entries, ({ heading }) => heading)
  return [...new Set([...Object.values(groups), ...byHeading.keys()])]
    .flatMap((heading) => {
      const lines = byHeading.get(heading)?.map(({ line }) => line)
      return lines ? [heading, ...lines].join('\n') : []
    })
    .join('\n\n')
}
