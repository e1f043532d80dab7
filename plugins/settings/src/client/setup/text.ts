import { dictionary } from '@persona-core/ui'
import { setupText } from '../../languages/setup-text.ts'

export const useText = dictionary(setupText)
