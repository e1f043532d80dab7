import type { Rule } from './rule.ts'

/** Tokens that their issuer made recognisable. */
const TOKENS = [
  /sk-(?:ant|proj|or|svcacct|admin)-[\w-]{16,}/, // Anthropic, OpenAI, OpenRouter
  /sk-(?:[a-z]{2,8}-){0,2}\w{16}[\w-]*/, // DeepSeek, OpenAI and those who copy them
  /sk-(?=[a-z]{0,12}\d)[A-Za-z0-9]{10}[\w-]*/, // a shorter one, as gateways issue
  /[sr]k_(?:live|test)_\w{10,}|whsec_\w{16,}/, // Stripe
  /gh[pousr]_\w{20,}|github_pat_\w{20,}/,
  /gl(?:pat|dt|rt|ptt)-[\w-]{16,}/, // GitLab
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16,}/, // AWS
  /(?:LTAI|AKID)[A-Za-z0-9]{12,}/, // Alibaba Cloud, Tencent Cloud
  /AIza[\w-]{30,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}/, // Google
  /(?:xox[abeoprs]|xapp)-[\w-]{10,}/, // Slack
  /(?:npm|hf|gsk|r8|sbp|ntn|lin_api|do[opr]_v1|shp(?:at|ca|pa|ss))_[A-Za-z0-9]{24,}/,
  /(?:xai|pplx|tvly|nvapi)-(?:[a-z]{3,4}-)?\w{24}[\w-]*/,
  /pypi-AgE[\w-]{20,}|dckr_pat_[\w-]{20,}|hv[sb]\.[\w-]{24,}|AGE-SECRET-KEY-1\w{20,}/,
  /SG\.[\w-]{16,32}\.[\w-]{16,}/, // SendGrid
  /(?:bot)?\d{8,10}:AA[\w-]{30,}/, // Telegram
  /[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,}/, // Discord
  /[0-9a-f]{32}\.[A-Za-z0-9]{16}(?![A-Za-z0-9])/, // Zhipu
]

const KEY_LABEL = '[A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----'
const KEY_HEADER = String.raw`(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,200}`
const KEY_GAP = String.raw`(?:[\s>]|\\[rn]){0,40}`

/** Secrets known by their shape alone. Boundaries are ASCII, so touching CJK text hides nothing. */
export const formatRules: readonly Rule[] = [
  { pattern: new RegExp(`-----BEGIN ${KEY_LABEL}(?:[^-]|-(?!----)){0,16384}?-----END ${KEY_LABEL}`, 'g') },
  // A key that was pasted without its last line.
  { pattern: new RegExp(`-----BEGIN ${KEY_LABEL}(?:${KEY_GAP}(?:${KEY_HEADER}|[\\w+/=]{16,})){1,400}`, 'g') },
  { pattern: /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*(?:\.[\w-]{16,}){0,2}/g },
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
