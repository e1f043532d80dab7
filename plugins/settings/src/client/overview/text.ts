import { dictionary } from '@persona-core/ui'
import { overviewText } from '../../languages/overview-text.ts'

export const useText = dictionary(overviewText)
