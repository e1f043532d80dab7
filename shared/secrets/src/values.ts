// Where a value ends, and whether it looks like a secret or only stands for one.

/** A run of visible ASCII, without quotes or the sentence's closing punctuation. */
export const BARE = String.raw`(?!\[secret\])[!#-&(-_a-~]{0,512}(?:[#-&*+\-/-9=@-Z^_a-z~!]|\)(?<=\w\(\w{1,32}\)))`

const QUOTES = ['""', "''", '``', '「」', '『』', '“”', '‘’']

/** Escaped too, as in JSON that a log quotes. */
const OPENING_QUOTE = String.raw`\\?[${QUOTES.map((pair) => pair[0]).join('')}]`

/** What follows an opening quote, up to its partner. */
const QUOTED = QUOTES.map(([open, close]) => `(?<=${open})[^${close}\\n]{1,512}?(?=\\\\?${close})`).join('|')

/** A value in quotes, or else one that matches `unquoted`. It fills the groups `quote` and `secret`. */
export const valuePattern = (unquoted: string) =>
  `(?<quote>${OPENING_QUOTE})?(?<secret>${QUOTED}|${unquoted})`

const PLACEHOLDERS = [
  /^(?:\$\{?[A-Z_]+\d?\}?$|\$[{(]|\$[a-z_]+$|%\w+%$|%s$|\{\{|\{\w*\}?$|<.*>?$|[*x•.…?]+$)/, // variables and blanks
  /^(?:~|\.{1,2})?\/[\w.-]+(?:\/[\w.-]+)*\/?$(?<!\w{24})|^[A-Za-z]:\\|^\.env|^[a-z]+:\/\//, // places
  /^[\w./-]+\.(?:json|ya?ml|toml|txt|env|pem|ini|conf|md|sh|[jt]s|py)$/,
  /^(?:process|os|env|self|this|config|settings|req|secrets)\./,
  /^[A-Z]+(?:_[A-Z]+)+$/, // the name of a variable
  /^(?:true|false|null|none|nil|undefined|string|str|number|int|bool(?:ean)?|await|new)$/i,
  /^(?:1password|argon2(?:id?)?|bcrypt|scrypt|pbkdf2|sha-?\d+|md5|base64|aes-?\d+|utf-?8|oauth2?)$/i,
]

const CALL_OR_INDEX = /^[A-Za-z_]+(?:\.[A-Za-z_]+)*[([<]/
/** No code goes on like `Pa(ss)word` or `x(1)!`, and none calls a plain word with a year, like `Summer(2024)`. */
const NOT_CODE = /[)\]>][^.,;:()[\]>]|^[A-Za-z][a-z]*[([<]\d{4}/

/** Whether the value only says where the secret is, or what kind of thing it is. */
export function isPlaceholder(value: string): boolean {
  if (CALL_OR_INDEX.test(value)) return !NOT_CODE.test(value)
  return !isCloudSecretKey(value) && PLACEHOLDERS.some((pattern) => pattern.test(value))
}

/** Whether the value is unlike a word or a small number. */
export function isUnwordlike(value: string): boolean {
  return value.length >= 6 && /\d|[@#$%^&*+=]|!./.test(value)
}

/** Whether the value could have come from a token generator. */
export function isGenerated(value: string): boolean {
  return /^[!-~]{12,}$/.test(value) && /[a-z]/i.test(value) && (/\d/.test(value) || value.length >= 32)
}

/** Stricter than `isGenerated`: names such as `tls-cert-2024` and `parseTokenV2Header` do not pass. */
export function isRandom(value: string): boolean {
  const runs = value.match(/[A-Za-z0-9]{16,}/g) ?? []
  return isCloudSecretKey(value) || runs.some((run) => /[a-z]/i.test(run) && /\d.*\d/.test(run))
}

/** Forty characters of Base64, as AWS issues. Its slashes make it look like a path, but a path has few capitals. */
function isCloudSecretKey(value: string): boolean {
  return /^[A-Za-z0-9/+]{40}$/.test(value) && /[a-z]/.test(value) && /(?:[A-Z][^A-Z]*){8}/.test(value)
}

/** Commit hashes and UUIDs, which are secrets only when something says so. */
export function isIdentifier(value: string): boolean {
  return /^(?:[0-9a-f]{7,12}|[0-9a-f]{40}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/i.test(value)
}
