import type { SecretWords } from '../word-table.ts'

const DESCRIPTIONS = `
  a an the not no too very so in on at of for to with from by and or but it its this that my your our their
  still now also just only always never there here what where same different wrong right correct incorrect
  invalid valid empty blank weak strong secure insecure safe unsafe short long simple easy hard bad good fine
  okay ok old new optional mandatory unknown hidden visible set unset reset sent kept lost gone forgotten shown
  broken written plaintext random unique secret private public case-sensitive temporary default one
  necessary unnecessary available unavailable important something anything nothing everything mine yours
  is are was be as if when can will must should may does you we enter use type choose minimum
  flag option argument parameter switch field value instead works takes needs password pass slow down
  expired changed saved stored hashed salted encrypted leaked exposed compromised locked blocked rejected
  accepted required needed updated rotated cached masked redacted ignored disabled reused shared hardcoded
  generated managed protected outdated complicated cracked hacked pwned guessable memorable stolen
  missing working failing expiring leaking changing showing pending annoying embarrassing confusing
  probably definitely obviously apparently unfortunately however silly ugly terrible awful useless`

const words: SecretWords = {
  password:
    /(?<![a-z])(?:pass(?:word|wd|phrase|code)|pwd?|pass(?=:? ?(?!test)[a-z]{1,24}\d{1,8}[a-z!]{0,12}(?![\w/.]))|pin(?: code| number)?(?= ?(?:is|was|: ?\d|[は是])))/,
  token:
    /(?<![a-z])(?:(?:api|access|secret|private|license)[ _-]?key|token|(?:access ?key ?|client|app)?secret)/,
  key: /(?<![a-z])key/,
  login:
    /(?<![a-z])(?:log[ -]?ins?|sign[ -]?in|cred(?:ential)?s|account|(?:user(?:name)?|id) ?(?:\/|and) ?(?:pass(?:word)?|pw))(?: details| info)?/,
  pair: /and |with /,
  toLogIn: /(?:to|for) (?:log|sign)(?:g?ing)?[ -]?(?:in|on)/,
  link: /(?<= )(?:for|of|on) (?:[\w.@'’-]{1,40} ){0,3}[\w.@-]{1,40}(?=: \S{0,64}\d)|(?<= )(?:(?:i|we) used? |t?here )?(?:(?:for|of|to|on|at) (?:[\w.@'’-]{1,40} ){1,4}?)?(?:is|are|was|will be)(?: (?:now|still|just|actually|currently|literally|simply|set to))?(?![a-z])|['’]s(?= )|as(?= )(?<=in as)|to(?= )(?<=(?:chang|set|updat)[a-z]{0,4} (?:\w{1,12} ){1,4}to)/,
  naming: /is (?:my|the|our) (?:\w{1,12} )?/,
  close:
    /(?:please|remember|and|but|so|btw|by the way|if|now|for|ok|okay|lol|haha|thanks|though|because|since)\b/,
  unit: /(?:char|digit|byte|bit)/,
  phrase: /[a-z]{3,12}(?: [a-z]{3,12}){3,7}(?=[.,]|$)/,
  participle: /[a-z]{2,}(?:ed|[ai]ble)/,
  ownPassword: /\b(?:my|our) (?:[a-z-]{1,12} )?/,
  description: new RegExp(DESCRIPTIONS.trim().split(/\s+/).join('|')),
}

export default words
