import type { Rule } from './rule.ts'
import { isGenerated, isIdentifier, isStandIn, isUnwordlike, OPENING_QUOTE, QUOTED } from './values.ts'

const PASSWORD = 'pass(?:word|wd|phrase|code)|pwd|[_-](?:pass|pw)'
const TOKEN =
  '(?:api|access|secret|private|account|auth|app|master|license|encryption|signing)[_-]?key(?:[_-]base)?|secret|token|credentials?|_auth'
const VAGUE = '(?<![a-z])(?:key|sig|signature)'
const NAME = `(?:(?<password>${PASSWORD})|(?<token>${TOKEN})|${VAGUE})`
// Ends at a quote, a space, the next assignment or trailing punctuation.
const UNQUOTED = String.raw`(?![=>,;)}])(?:(?![&;,]\w{1,32}=)[!#-&(-_a-~])+(?<![,;)}])`
const VALUE = `(?<quote>${OPENING_QUOTE})?(?<secret>${QUOTED}|${UNQUOTED})`

const isValue = (secret: string) => !isStandIn(secret)

/** Secrets known by what they are assigned to: environment, config, flags, headers and URLs. */
export const assignmentRules: readonly Rule[] = [
  { pattern: /:\/\/[^\s:/@]{0,128}:(?<secret>[^\s/]{1,256})(?=@[\w[])/g, accepts: isValue },
  { pattern: /:\/\/(?<secret>[\w-]{20,256})(?=@\w)/g, accepts: isGenerated },
  {
    pattern: /(?:authorization["']?[ :=]{1,4}["']?(?:basic|bearer|token)) (?<secret>[\w.~+/-]{6,}=*)/gi,
    accepts: isValue,
  },
  { pattern: /cookie: ?(?<secret>[\w.-]{1,64}=[^\s;"']+(?:; ?[\w.-]{1,64}=[^\s;"']+)*)/gi },
  { pattern: /<(?:password|secret|token|api_?key)>(?<secret>[^<\n]{1,256})(?=<\/)/gi, accepts: isValue },
  { pattern: /bearer (?<secret>[\w.~+/-]{12,}=*)/gi, accepts: isGenerated },
  {
    pattern: /\bcurl [^\n]{0,200}?(?<= )(?:-u|--user) ["']?[\w.@-]{1,64}:(?<secret>[!#-&(-~]+)/g,
    accepts: isValue,
  },
  {
    pattern: /\b(?:(?:mysql\w{0,8}|mariadb) [^\n]{0,200}?(?<= )-p|sshpass -p ?)["']?(?<secret>[!#-&(-~]+)/g,
    accepts: isValue,
  },
  {
    pattern: new RegExp(`--(?:[a-z]{1,16}-)?(?:password|token|secret|api-key) (?!-)${VALUE}`, 'g'),
    accepts: (secret, { quote }) => isValue(secret) && (quote !== undefined || isUnwordlike(secret)),
  },
  {
    pattern: new RegExp(`${NAME}\\\\?["']?(?<sign>[ \\t]{0,8}(?:=>|:=|[:=])[ \\t]{0,8})${VALUE}`, 'gi'),
    accepts(secret, { password, token, sign, quote }) {
      if (isStandIn(secret)) return false
      // `password = input` is code and `password: wrong` is prose; neither is written `password=x`.
      const isLiteral = quote !== undefined || sign === '='
      if (password) return isLiteral || isUnwordlike(secret)
      if (token) return isGenerated(secret) || (isLiteral && secret.length >= 6 && /\D/.test(secret))
      return isGenerated(secret) && /[A-Za-z0-9]{16}/.test(secret) && !isIdentifier(secret)
    },
  },
]
