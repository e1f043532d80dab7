import { en } from './languages/en.ts'
import { ja } from './languages/ja.ts'
import type { Language } from './languages/language.ts'
import { zh } from './languages/zh.ts'
import type { Rule } from './rule.ts'
import { BARE, isGenerated, isIdentifier, isStandIn, isUnwordlike, OPENING_QUOTE, QUOTED } from './values.ts'

const LANGUAGES = [en, ja, zh]
const GAP = '[ \\t\u3000]{0,4}'

// People mix languages ("passwordは…"), so any language's noun goes with any language's grammar.
const anyOf = (part: keyof Language) =>
  LANGUAGES.flatMap((language) => language[part]?.source ?? []).join('|')

const DESCRIPTION = new RegExp(`^(?:${anyOf('description')})$`, 'i')
const NOUN = `(?:(?<password>${anyOf('password')})|(?<token>${anyOf('token')})|${anyOf('key')})`
const LINK = `${GAP}(?:${anyOf('link')}|[:：=])${GAP}[:：,，、]?(?:(?<=[:：])\\r?\\n)?${GAP}`
const VALUE = `(?<quote>${OPENING_QUOTE})?(?<secret>${QUOTED}|${BARE})`
const CLOSE = `${GAP}(?:${anyOf('close')}|[。，、！,;)）]|\\.(?!\\w)|$)`
/** 「たぬき123」, 「我爱北京123」 */
const MIXED = `[ぁ-ヿ一-鿿]{1,12}[a-z]{0,12}\\d{3}\\w{0,12}(?=${CLOSE})`
const ONE_WORD = '[\\w@#$%^&*!+-]'

/** Secrets that a sentence states: "my password is …", 「パスワードは…です」, 「密码是…」. */
export const proseRules: readonly Rule[] = [
  {
    pattern: new RegExp(`(?:${anyOf('password')})${LINK}(?<secret>${anyOf('phrase')}|${MIXED})`, 'gim'),
    accepts: (secret) => secret.split(' ').filter((word) => DESCRIPTION.test(word)).length <= 1,
  },
  {
    pattern: new RegExp(`${NOUN}${LINK}${VALUE}(?!${GAP}(?:${anyOf('unit')}))(?=(?<close>${CLOSE})|)`, 'gim'),
    accepts(secret, { password, token, quote, close }) {
      if (isStandIn(secret)) return false
      if (token) return isGenerated(secret)
      if (!password) return isGenerated(secret) && /[A-Za-z0-9]{16}/.test(secret) && !isIdentifier(secret)
      if (DESCRIPTION.test(secret.replace(/!+$/, ''))) return false
      if (quote !== undefined || isUnwordlike(secret) || /^\p{Nd}{4,}$/u.test(secret)) return true
      return secret.length >= 4 && (close !== undefined || /^[A-Z][a-z]+$/.test(secret))
    },
  },
  {
    pattern: new RegExp(
      `(?:${anyOf('password')})${GAP}(?<secret>[a-z\\d]${ONE_WORD}{5,63})(?![\\w/]|\\.\\w)`,
      'gi',
    ),
    accepts: isMadeUp,
  },
  {
    pattern: new RegExp(
      `(?<!${ONE_WORD})${ONE_WORD}{6,64}(?=${GAP}(?:${anyOf('naming')})(?:${anyOf('password')}))`,
      'gi',
    ),
    accepts: isMadeUp,
  },
]

/** With no grammar to say that a value is meant, only one with a digit in it is taken for a password. */
function isMadeUp(value: string): boolean {
  return /\d/.test(value) && !isStandIn(value)
}
