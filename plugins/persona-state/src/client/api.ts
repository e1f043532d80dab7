import { client } from '@persona-core/ui'
import type { AppearanceActions, CoreActions } from '../contract/index.ts'

export const { useQuery, act } = client<CoreActions & AppearanceActions & { retry: [object, number] }>()
