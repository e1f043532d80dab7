// Secrets that are known by their shape, and that secretlint's rules miss.

import type { Rule } from './rule.ts'

/** Tokens for which secretlint has no rule that can be used. */
const OTHER_VENDORS = [
  /sk-(?:ant|proj|or|svcacct|admin)-[\w-]{16,}/, // OpenRouter, and other kinds of key from Anthropic and OpenAI
  /sk-(?:[a-z]{2,8}-){0,2}\w{16}[\w-]*/, // DeepSeek, and others that copy OpenAI's prefix
  /sk-(?=[a-z]{0,12}\d)[A-Za-z0-9]{10}[\w-]*/, // a shorter one, as gateways issue
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16,}/, // AWS key ids
  /(?:LTAI|AKID)[A-Za-z0-9]{12,}/, // Alibaba Cloud, Tencent Cloud
  /AIza[\w-]{30,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}/, // Google
  /(?:whsec|r8|sbp|do[opr]_v1)_[A-Za-z0-9]{16,}/, // Stripe's webhooks, Replicate, Supabase, DigitalOcean
  /(?:xai|pplx|tvly|nvapi)-(?:[a-z]{3,4}-)?\w{24}[\w-]*/, // xAI, Perplexity, Tavily, NVIDIA
  /pypi-AgE[\w-]{20,}|AGE-SECRET-KEY-1\w{20,}/,
  /(?:bot)?\d{8,10}:AA[\w-]{30,}/, // Telegram
  /[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,}/, // Discord
  /[0-9a-f]{32}\.[A-Za-z0-9]{16}(?![A-Za-z0-9])/, // Zhipu
]

/** secretlint wants a token's exact length, but one that was pasted a few characters short is nearly as good. */
const ANY_LENGTH = [
  /(?:gh[pousr]|github_pat|[sr]k_(?:live|test))_\w{16,}|(?:npm|hf|gsk)_[A-Za-z0-9]{24,}/,
  /(?:gl(?:pat|dt|rt|ptt)|xox[abeoprs])-[\w-]{10,}/,
]

const TOKENS = [...OTHER_VENDORS, ...ANY_LENGTH]

const KEY_LABEL = '[A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----'
const KEY_HEADER = String.raw`(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,200}`
const KEY_GAP = String.raw`(?:[\s>]|\\[rn]){0,40}`

/** Boundaries are ASCII, so touching CJK text hides nothing. */
export const formatRules: readonly Rule[] = [
  { pattern: new RegExp(`-----BEGIN ${KEY_LABEL}(?:[^-]|-(?!----)){0,16384}?-----END ${KEY_LABEL}`, 'g') },
  // A key that was pasted without its last line.
  { pattern: new RegExp(`-----BEGIN ${KEY_LABEL}(?:${KEY_GAP}(?:${KEY_HEADER}|[\\w+/=]{16,})){1,400}`, 'g') },
  { pattern: /(?<=^|[^\w-]|\\n)eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*(?:\.[\w-]{16,}){0,2}/g },
  {
    pattern: new RegExp(
      String.raw`(?<=^|[^A-Za-z0-9]|\\n)(?:${TOKENS.map((token) => token.source).join('|')})`,
      'g',
    ),
  },
  {
    pattern:
      /(?:hooks\.slack\.com\/(?:services|workflows)|discord(?:app)?\.com\/api\/webhooks|open-apis\/bot\/v2\/hook)\/(?<secret>[\w/-]{16,})/g,
  },
]
