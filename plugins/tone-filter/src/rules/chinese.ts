import zh from '../languages/zh/grammar-words.ts'
import { editMatches, type RuleFactory } from './rule.ts'
import { isWithin } from './word-boundaries.ts'

/** 您 or 你: her own word for "you", or else the one that her politeness implies. */
export const chineseAddressRule: RuleFactory = ({ language, secondPerson, politeness }) => {
  const wanted =
    secondPerson ?? { casual: '你', neutral: '', polite: '您', formal: '您' }[politeness ?? 'neutral']
  if (language !== 'zh' || (wanted !== '你' && wanted !== '您')) return undefined
  const unwanted = wanted === '你' ? /您/g : /你/g
  return {
    name: 'pronoun',
    edits: ({ text }) =>
      editMatches(text, unwanted, (_match, start, end) =>
        isWithin(text, start, zh.notAddress) ? undefined : { start, end, text: wanted },
      ),
  }
}
