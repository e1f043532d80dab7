import { client } from '@persona-core/ui'
import type { ToneActions } from '../action-types.ts'

export const { useQuery, act } = client<ToneActions>()
