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
const LINK = `${GAP}(?:${anyOf('link')}|[:：=＝])${GAP}[:：,，、]?${GAP}`
const VALUE = `(?<quote>${OPENING_QUOTE})?(?<secret>${QUOTED}|${BARE})`
const CLOSE = `(?=(?<close>${GAP}(?:${anyOf('close')}|[。，、！,;)）]|\\.(?!\\w)|$))|)`

/** Secrets that a sentence states: "my password is …", 「パスワードは…です」, 「密码是…」. */
export const proseRules: readonly Rule[] = [
  {
    pattern: new RegExp(`(?:${anyOf('password')})${LINK}(?<secret>${anyOf('phrase')})`, 'gim'),
    accepts: (secret) => secret.split(' ').filter((word) => DESCRIPTION.test(word)).length <= 1,
  },
  {
    pattern: new RegExp(`${NOUN}${LINK}${VALUE}(?!${GAP}(?:${anyOf('unit')}))${CLOSE}`, 'gim'),
    accepts(secret, { password, token, quote, close }) {
      if (isStandIn(secret)) return false
      if (token) return isGenerated(secret)
      if (!password) return isGenerated(secret) && /[A-Za-z0-9]{16}/.test(secret) && !isIdentifier(secret)
      if (DESCRIPTION.test(secret.replace(/!+$/, ''))) return false
      if (quote !== undefined || isUnwordlike(secret) || /^\p{Nd}{4,}$/u.test(secret)) return true
      return close !== undefined && secret.length >= 4
    },
  },
  {
    pattern: new RegExp(`(?:${anyOf('password')})${GAP}(?<secret>${BARE})`, 'gi'),
    accepts: (secret) =>
      /^[\w@#$%^&*!+-]+$/.test(secret) &&
      /^[^_-].*\d/.test(secret) &&
      isUnwordlike(secret) &&
      !isStandIn(secret),
  },
]
