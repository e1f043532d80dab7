import { dictionary } from '@persona-core/ui'
import { historyText } from '../../languages/history-text.ts'

export const useText = dictionary(historyText)
