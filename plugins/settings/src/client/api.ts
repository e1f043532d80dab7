import { client } from '@persona-core/ui'
import type { AppearanceActions, CoreActions, MovingInActions, UsageReport } from 'dsh-persona-core-state'
import type { SettingsActions } from '../actions.ts'
import type { DataActions } from '../data/types.ts'
import type { Row } from '../rows.ts'

interface Actions extends CoreActions, MovingInActions, AppearanceActions, SettingsActions, DataActions {
  usage: [object, UsageReport]
  rows: [object, Row[]]
}

export const { useQuery, act, ask } = client<Actions>()
