import { dictionary } from '@persona-core/ui'
import { dataText } from '../../languages/data-text.ts'

export const useText = dictionary(dataText)
