import { dictionary } from '@persona-core/ui'
import { pageText } from '../languages/page-text.ts'

export const useText = dictionary(pageText)
