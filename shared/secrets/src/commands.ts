// Secrets that are given to a command or an SQL statement. A short option such as -p means something else to
// most programs, so it counts only after the programs that are listed here.

import type { Rule } from './rule.ts'
import { isPlaceholder, valuePattern } from './values.ts'
import { isDescription } from './wording.ts'

const ARGUMENT = valuePattern('(?![-|&;>])[!#-&(-_a-~]+(?<![;,])')
/** The further arguments of the same command. */
const OTHER_ARGUMENTS = '(?: [^\\s|&;]{1,200}){0,16}? '

const REGISTRY_CLIENTS = 'docker|podman|nerdctl|buildah|skopeo|crane|oras|helm registry|oc|az|az acr|cf'

/** Each program with what stands directly before its password. */
const PASSWORD_OPTIONS: readonly (readonly [program: string, option: string])[] = [
  [`(?:${REGISTRY_CLIENTS}) login|sshpass`, '-p[ =]?'],
  ['mongo(?:sh|dump|restore|import|export)?', '-p (?!\\d+:\\d)'],
  ['mysql\\w{0,8}|mariadb|7za?|(?:un)?rar', '-p'],
  ['redis-cli', '(?:-a|--pass) '],
  ['sqlcmd|bcp|(?:un)?zip|mosquitto_[ps]ub', '-P '],
  ['ldap[a-z]{3,8}', '-w '],
  ['keytool|jarsigner', '-(?:store|key)pass '],
  ['openssl', 'pass:'],
  ['gh secret set', '(?:-b|--body) '],
  ['ConvertTo-SecureString', '(?:-String )?(?=["\'])'],
  ['curl', `(?:-u|--user) ["']?[\\w.@-]{1,64}:`],
  ['htpasswd', '-\\w{0,4}b\\w{0,4} (?:\\S{1,200} ){2}'],
]

const READS_PASSWORD = String.raw`sudo -S|chpasswd|[^|\n]{0,200}--(?:password-stdin|with-token)`

const isValue = (secret: string) => !isPlaceholder(secret)

export const commandRules: readonly Rule[] = [
  ...PASSWORD_OPTIONS.map(([program, option]) => ({
    pattern: new RegExp(`\\b(?:${program})${OTHER_ARGUMENTS}${option}${ARGUMENT}`, 'g'),
    accepts: isValue,
  })),
  {
    pattern: new RegExp(
      `--(?:[a-z]{1,16}-){0,2}(?:pass(?:word|phrase)?|token|secret|api-key) ${ARGUMENT}`,
      'g',
    ),
    // A word after the option may be the rest of a sentence about it: "the --password flag".
    accepts: (secret, { quote }) => isValue(secret) && (quote !== undefined || !isDescription(secret)),
  },
  {
    pattern: new RegExp(String.raw`\becho (?:-n )?${ARGUMENT}(?=["']? ?\| ?(?:${READS_PASSWORD}))`, 'g'),
    accepts: isValue,
  },
  {
    pattern:
      /\b(?:password(?: |\(| ?= ?N)|identified (?:with \w{1,32} )?by )(?<quote>["'])(?<secret>[^\s"'][^"'\n]{0,255})(?=\k<quote>)/gi,
    accepts: (secret) => isValue(secret) && !isDescription(secret),
  },
]
