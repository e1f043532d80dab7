import { client } from '@persona-core/ui'
import type { ToneActions } from '../reports.ts'

export const { useQuery, act } = client<ToneActions>()
