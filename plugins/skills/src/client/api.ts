import { client } from '@persona-core/ui'
import type { CoreActions, UsageReport } from 'dsh-persona-core-state'
import type { SkillActions } from '../manage/types.ts'

export const { useQuery, act } = client<
  SkillActions & Pick<CoreActions, 'places'> & { usage: [object, UsageReport] }
>()
