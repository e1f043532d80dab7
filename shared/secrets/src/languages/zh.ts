import type { Language } from './language.ts'

export const zh: Language = {
  password: /密码|密碼|口令/,
  token: /密钥|秘钥|密鑰|金鑰|私钥|令牌/,
  key: /钥匙/,
  link: /(?:就|还|還|也|现在|已经?)?(?:是|为|為|(?:改|换|換|设置?|設定?|重置)(?:成|为|為)了?)/,
  naming: /就?是(?:[^\s。，]{1,8}的)?/,
  close: /吧|啊|哦|呀|啦|了/,
  unit: /位|个字|個字/,
}
