import type { Language } from './language.ts'

const DESCRIPTIONS = `
  a an the not no too very so in on at of for to with from by and or but it its this that my your our their
  still now also just only always never there here what where same different wrong right correct incorrect
  invalid valid empty blank weak strong secure insecure safe unsafe short long simple easy hard bad good fine
  okay ok old new optional mandatory unknown hidden visible set unset reset sent kept lost gone forgotten shown
  broken written plaintext random unique secret private public case-sensitive temporary default one
  necessary unnecessary available unavailable important something anything nothing mine yours`

export const en: Language = {
  password:
    /(?<![a-z])(?:pass(?:word|wd|phrase|code)|pwd?|pass(?=: ?[a-z]{1,24}\d)|pin(?: code| number)?(?= ?(?:is|was|: ?\d|[は是])))/,
  token: /(?<![a-z])(?:(?:api|access|secret|private|license)[ _-]?key|token|secret)/,
  key: /(?<![a-z])key/,
  link: /(?<= )(?:(?:for|of|to|on|at) (?:[\w.@'’-]{1,40} ){1,4}?)?(?:is|was|will be)(?: (?:now|still|just|set to))?(?![a-z])|['’]s(?= )|to(?= )(?<=(?:chang|set|updat)[a-z]{0,4} (?:\w{1,12} ){1,4}to)/,
  naming: /is (?:my|the|our) (?:\w{1,12} )?/,
  close: /(?:please|remember|and|but|so|btw|by the way|if|now|for)\b/,
  unit: /(?:char|digit|byte|bit)/,
  phrase: /[a-z]{3,12}(?: [a-z]{3,12}){3,7}(?=[.,]|$)/,
  description: new RegExp(`${DESCRIPTIONS.trim().split(/\s+/).join('|')}|[a-z]{2,}(?:ed|ing|ly|able)`),
}
