import { Loaded, Personal, Surface } from '@persona-core/ui'
import { useQuery } from './api.ts'
import { HistoryTab } from './history/tab.tsx'
import { Switches } from './overview/switches.tsx'
import { Today } from './overview/today.tsx'

/** The plugin's own page in dsh 0.2's list of plugins: how she is, and how she came to be so. */
export function PluginPage() {
  return (
    <Surface>
      <div className="pc-panel">
        <Loaded query={useQuery('status')}>
          {(status) => (
            <>
              <Switches status={status} />
              <Personal>
                <Today status={status} persona={undefined} />
                <HistoryTab />
              </Personal>
            </>
          )}
        </Loaded>
      </div>
    </Surface>
  )
}
