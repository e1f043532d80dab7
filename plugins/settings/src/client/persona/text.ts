import { dictionary } from '@persona-core/ui'
import { personaText } from '../../languages/persona-text.ts'

export const useText = dictionary(personaText)
