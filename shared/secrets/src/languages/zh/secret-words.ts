import type { SecretWords } from '../word-table.ts'

const words: SecretWords = {
  password: /密码|密碼|口令/,
  token: /密钥|秘钥|密鑰|金鑰|私钥|令牌/,
  key: /钥匙/,
  login: /(?:[账帐帳][号號户戶]|用[户戶]名)(?:[和/／、]?密[码碼])?|登[录錄](?:信息)?|凭[据证]/,
  pair: /和/,
  toLogIn: /来?(?:登录|登陆)/,
  link: /我?(?:就|还|還|也|现在|已经?)?(?:是|为|為|(?:改|换|換|设置?|設定?|重置)(?:成|为|為)了?)/,
  naming: /就?是(?:[^\s。，]{1,8}的)?/,
  close: /吧|啊|哦|呀|啦|了/,
  unit: /位|个字|個字/,
}

export default words
