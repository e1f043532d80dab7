// Secrets that a sentence or a label states: "my password is …", 「パスワードは…です」, "**Password:** …".

import type { Rule } from './rule.ts'
import {
  BARE,
  isGenerated,
  isIdentifier,
  isPlaceholder,
  isRandom,
  isUnwordlike,
  valuePattern,
} from './values.ts'
import { inAnyLanguage, isDescription } from './wording.ts'

const GAP = '[ \\t\u3000]{0,4}'
const PASSWORD = inAnyLanguage('password')
const NOUN = `(?:(?<password>${PASSWORD})|(?<token>${inAnyLanguage('token')})|${inAnyLanguage('key')})`

/** The end of the emphasis, code span or tag around a label. */
const MARKUP = '(?:\\*{1,2}|__|`|</(?:b|strong)>)'
/** A colon, which may be inside the markup or after it, an arrow, or the bracket that closes 【パスワード】. */
const LABEL_END = `(?:[:：]${MARKUP}(?=\\s)|[:：]\\*\\*|${MARKUP}?${GAP}[:：=→⇒]|[】］〕])`
const LINK = `(?:${GAP}${inAnyLanguage('link')}${GAP}[:：,，、]?|${LABEL_END}[:：]?)(?:\\r?\\n(?<=[:：*】]\\s{1,2}))?${GAP}`
/** A space, a dash, a bracket or the line of a table says much less than a link does. */
const WEAK_LINK = `${MARKUP}?\\]?${GAP}(?:[|（「“–—]|- |\\.{3}|…)?${GAP}["'\`]?`

const VALUE = valuePattern(BARE)
const CLAUSE_END = `${GAP}(?:${inAnyLanguage('close')}|[。，、！,;)）（–—]|(?<= )\\(|- |\\.(?!\\w)|$)`
/** It fills the group `close` if the value ends its clause. */
const MAYBE_CLAUSE_END = `(?=(?<close>${CLAUSE_END})|)`
/** 「たぬき123」, 「我爱北京123」 */
const MIXED_SCRIPTS = `[ぁ-ヿ一-鿿]{1,12}[a-z]{0,12}\\d{3}\\w{0,12}(?=${CLAUSE_END})`
const WORD_CHARACTER = '[\\w@#$%^&*!+-]'

const PARTICIPLE = new RegExp(`^${inAnyLanguage('participle')}$`, 'i')
/** A UUID or a whole commit hash. A short hash cannot be told from a password such as abc12345. */
const MIN_FULL_ID_LENGTH = 36
/** After one of these, even a plain word is a password: "admin / admin", but not "Google / GitHub". */
const STOCK_ACCOUNT = /^(?:admin|administrator|root|guest|demo|test|postgres|sa|pi)$/i

export const proseRules: readonly Rule[] = [
  {
    // "The login is admin / hunter2".
    pattern: new RegExp(
      `${inAnyLanguage('login')}${LINK}\`?(?<user>[\\w.@+-]{1,64})\`?(?:${GAP}[/／]${GAP}|:|${GAP}${inAnyLanguage('pair')}${GAP})${VALUE}${MAYBE_CLAUSE_END}`,
      'gim',
    ),
    accepts(secret, { user = '', close }) {
      if (isPlaceholder(secret) || secret.includes('/')) return false
      return (
        isUnwordlike(secret) || (STOCK_ACCOUNT.test(user) && close !== undefined && !isDescription(secret))
      )
    },
  },
  {
    // "Use admin:hunter2 to log in", but not "localhost:3000" or "oauth2/authorize".
    pattern: new RegExp(
      `(?<![\\w.@+/:-])[\\w.@+-]{1,64}(?::| / )(?<secret>${WORD_CHARACTER}{6,64})(?=\`?${GAP}${inAnyLanguage('toLogIn')})`,
      'gi',
    ),
    accepts: (secret) => /[a-z]/i.test(secret) && isUnwordlike(secret) && !isPlaceholder(secret),
  },
  {
    // A passphrase of several words, or one in Japanese or Chinese.
    pattern: new RegExp(`${PASSWORD}${LINK}(?<secret>${inAnyLanguage('phrase')}|${MIXED_SCRIPTS})`, 'gim'),
    accepts: (secret) =>
      secret.split(' ').filter((word) => isDescription(word) || PARTICIPLE.test(word)).length <= 1,
  },
  {
    pattern: new RegExp(
      `(?<own>${inAnyLanguage('ownPassword')})?${NOUN}${LINK}${VALUE}(?!${GAP}${inAnyLanguage('unit')})${MAYBE_CLAUSE_END}`,
      'gim',
    ),
    accepts(secret, { own, password, token, quote, close }) {
      if (isPlaceholder(secret)) return false
      if (token) return isGenerated(secret)
      if (!password) return isRandom(secret) && !isIdentifier(secret)
      // Only the user's own password is likelier to be "vegetable" than to be "configurable".
      if (isDescription(secret) || (!own && quote === undefined && PARTICIPLE.test(secret))) return false
      if (quote !== undefined || isUnwordlike(secret) || /^\p{Nd}{4,}$/u.test(secret)) return true
      return secret.length >= 4 && (close !== undefined || /^[A-Z][a-z]+$/.test(secret))
    },
  },
  {
    // "api key 0123…", "aws_secret_access_key wJal…". A commit hash may well follow a bare "token".
    pattern: new RegExp(
      `(?<noun>${inAnyLanguage('token')})${WEAK_LINK}(?<![\\w-])(?<secret>[\\w/+=-]{16,256})`,
      'gi',
    ),
    accepts: (secret, { noun = '' }) =>
      isIdentifier(secret) ? /key|キー|钥/i.test(noun) : isRandom(secret) && !isPlaceholder(secret),
  },
  {
    pattern: new RegExp(
      `${PASSWORD}${WEAK_LINK}(?<secret>[a-z\\d]${WORD_CHARACTER}{5,63})(?![\\w/-]|\\.\\w)`,
      'gi',
    ),
    accepts: isMadeUp,
  },
  {
    pattern: new RegExp(
      `(?<!${WORD_CHARACTER})${WORD_CHARACTER}{6,64}(?=${GAP}${inAnyLanguage('naming')}${PASSWORD})`,
      'gi',
    ),
    accepts: isMadeUp,
  },
]

/** With no grammar to say that a value is meant, only one with a digit in it is taken for a password. */
function isMadeUp(value: string): boolean {
  return (
    /\d/.test(value) && !isPlaceholder(value) && !(value.length >= MIN_FULL_ID_LENGTH && isIdentifier(value))
  )
}
