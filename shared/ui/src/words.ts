import { currentLanguage, dictionary } from './language.ts'
import { words as byLanguage } from './languages/words.ts'

export const useWords = dictionary(byLanguage)
export const words = () => byLanguage[currentLanguage()]
