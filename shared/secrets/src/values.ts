/** A run of visible ASCII, without quotes or the sentence's closing punctuation. */
export const BARE = String.raw`(?!\[secret\])[!#-&(-_a-~]{0,512}[#-&*+\-/-9=@-Z^_a-z~!]`

const QUOTES = ['""', "''", '``', '「」', '『』', '“”', '‘’']

/** Escaped too, as in JSON that a log quotes. */
export const OPENING_QUOTE = String.raw`\\?[${QUOTES.map((pair) => pair[0]).join('')}]`

/** What follows an {@link OPENING_QUOTE}, up to its partner. */
export const QUOTED = QUOTES.map(
  ([open, close]) => `(?<=${open})[^${close}\\n]{1,512}?(?=\\\\?${close})`,
).join('|')

const STAND_INS = [
  /^(?:\$\{?[A-Z_]+\d?\}?$|\$[{(]|\$[a-z_]+$|%\w+%$|\{\{|<.*>?$|[*x•.…]+$)/, // variables and blanks
  /^(?:~|\.{1,2})?\/[\w.-]+(?:\/[\w.-]+)*\/?$(?<!\w{24})|^[A-Za-z]:\\|^\.env|^[a-z]+:\/\//, // places
  /^[\w./-]+\.(?:json|ya?ml|toml|txt|env|pem|ini|conf|md|[jt]s|py)$/,
  /^[A-Za-z_]+(?:\.[A-Za-z_]+)*[([<]|^(?:process|os|env|self|this|config|settings|req|secrets)\./, // code
  /^[A-Z]+(?:_[A-Z]+)+$/, // the name of a variable
  /^(?:true|false|null|none|nil|undefined|string|str|number|int|bool(?:ean)?|await|new)$/i,
  /^(?:1password|argon2(?:id?)?|bcrypt|scrypt|pbkdf2|sha-?\d+|md5|base64|aes-?\d+|utf-?8|oauth2?)$/i,
]

/** Whether the value only says where the secret is, or what kind of thing it is. */
export function isStandIn(value: string): boolean {
  return STAND_INS.some((pattern) => pattern.test(value))
}

/** Whether the value is unlike a word or a small number. */
export function isUnwordlike(value: string): boolean {
  return value.length >= 6 && /\d|[@#$%^&*+=]|!./.test(value)
}

/** Whether the value could have come from a token generator. */
export function isGenerated(value: string): boolean {
  return /^[!-~]{12,}$/.test(value) && /[a-z]/i.test(value) && (/\d/.test(value) || value.length >= 32)
}

/** Commit hashes and UUIDs, which are secrets only when something says so. */
export function isIdentifier(value: string): boolean {
  return /^(?:[0-9a-f]{7,12}|[0-9a-f]{40}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/i.test(value)
}
