// Secrets that are known by what they are assigned to: in the environment, config files, code, headers and URLs.

import type { Rule } from './rule.ts'
import { isGenerated, isIdentifier, isPlaceholder, isRandom, isUnwordlike, valuePattern } from './values.ts'

const PASSWORD =
  'pass(?:word|wd|phrase|code)|pwd|(?:[_-]|(?<![a-z])(?:db|pg|ssh|ftp|smtp|root|admin|user))(?:pass|pw)'
/** Alone, these are also what a test run prints and counts. */
const SHORT_PASSWORD = '(?<![a-z])(?:pass|pw)'
const TOKEN =
  '(?:api|access|secret|private|account|auth|app|master|license|encryption|signing)[_-]?key(?:[_-]base)?|secret|token|credentials?|_auth'
const VAGUE = '(?<![a-z])(?:key|sig|signature)'
/** Which one of several it is. Any other ending names something about the secret, as PASSWORD_MIN_LENGTH does. */
const VARIANT = '(?:[_-]?\\d{1,2}|[_-](?:prod|production|staging|stg|dev|test|local|old|new|admin|root))?'
const NAME = `(?:(?<password>${PASSWORD})|(?<short>${SHORT_PASSWORD})|(?<token>${TOKEN})|${VAGUE})${VARIANT}`

const SPACE = '[ \\t]{0,8}'
const CLOSING_QUOTE = `\\\\?["']?`
/** What may stand between a name and its value. All but `loose` say for certain that a value follows. */
const SEPARATORS = [
  // The name and value of Kubernetes, of a task definition or of an XML setting.
  `${CLOSING_QUOTE}[,\\s]{1,40}${CLOSING_QUOTE}value${CLOSING_QUOTE}${SPACE}[:=]${SPACE}`,
  // setenv("NAME", "value"), or a default that is given to getenv.
  `["'](?<=(?:env|set|put|get|fetch|define|default|property|variable)\\(["'][\\w.-]{1,64}["']),${SPACE}(?=["'])`,
  // ${NAME:-value}
  ':-(?<=\\$\\{\\w{1,64}:-)',
  // NAME=value, env["NAME"] = value, name: type = value, and so on.
  `${CLOSING_QUOTE}\\]?(?:=(?!=)|(?<loose>(?:: ?(?:str|string))?${SPACE}(?:=>|:=|[|?]{1,2}=|={1,3})${SPACE}|${SPACE}:${SPACE}))`,
]

// Ends at a quote, a space, the next assignment, trailing punctuation or a bracket that it did not open.
const UNQUOTED = String.raw`(?![=>,;)}])(?:(?![&;,]\w{1,32}=)[!#-&(-_a-~])+(?:(?<![,;)}\]])|(?<=[([{]\w{0,64}[)\]}]))`

const isValue = (secret: string) => !isPlaceholder(secret)

export const assignmentRules: readonly Rule[] = [
  { pattern: /:\/\/[^\s:/@]{0,128}:(?<secret>[^\s/]{1,256})(?=@[\w[])/g, accepts: isValue },
  { pattern: /:\/\/(?<secret>[\w-]{20,256})(?=@\w)/g, accepts: isGenerated },
  {
    pattern: /(?:authorization["']?[ :=]{1,4}["']?(?:basic|bearer|token)) (?<secret>[\w.~+/-]{6,}=*)/gi,
    accepts: isValue,
  },
  { pattern: /\bauth ?= ?\(["'][^"'\n]{1,64}["'], ?["'](?<secret>[^"'\n]{1,256})/g, accepts: isValue },
  {
    pattern: /\b(?:requirepass|masterauth|_authToken) (?<secret>[!-~]{1,256})/g,
    accepts: (secret) => isValue(secret) && isUnwordlike(secret),
  },
  { pattern: /cookie: ?(?<secret>[\w.-]{1,64}=[^\s;"']+(?:; ?[\w.-]{1,64}=[^\s;"']+)*)/gi },
  { pattern: /<(?:password|secret|token|api_?key)>(?<secret>[^<\n]{1,256})(?=<\/)/gi, accepts: isValue },
  { pattern: /bearer (?<secret>[\w.~+/-]{12,}=*)/gi, accepts: isGenerated },
  {
    pattern: new RegExp(`${NAME}(?:${SEPARATORS.join('|')})${valuePattern(UNQUOTED)}`, 'gi'),
    accepts(secret, { password, short, token, loose, quote }) {
      if (isPlaceholder(secret)) return false
      // `password = input` is code and `password: wrong` is prose; neither is written `password=x`.
      const isLiteral = quote !== undefined || loose === undefined
      if (password) return isLiteral || isUnwordlike(secret)
      if (short) return isLiteral && !/^\d{1,3}$/.test(secret)
      if (token) return isGenerated(secret) || (isLiteral && secret.length >= 6 && /\D/.test(secret))
      return isRandom(secret) && !isIdentifier(secret)
    },
  },
  {
    // A Kubernetes pair with its value first. The dash shows that both lines belong to one entry.
    pattern: new RegExp(
      `- value: ${valuePattern(UNQUOTED)}(?=["']?\\s{1,40}name: ["']?[\\w.-]{0,64}(?:${PASSWORD}|${TOKEN})\\b)`,
      'gi',
    ),
    accepts: isValue,
  },
]
