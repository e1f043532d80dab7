import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { MASK, maskSecrets } from './mask.ts'

// Built at run time, so that no scanner takes this file for a leak.
const random = (length) => 'a1B2c3D4e5F6g7H8i9J0'.repeat(9).slice(0, length)
const HEX = '0123456789abcdef'.repeat(2)
const COMMIT = '9fceb02d0ae598e95dc970b74767f19372d61af8'
const UUID = '123e4567-e89b-12d3-a456-426614174000'
const pem = (edge) => `-----${edge} OPENSSH PRIVATE KEY-----`

const TOKENS = [
  `sk-${HEX}`,
  `sk-proj-${random(20)}_${random(30)}`,
  `sk-ant-api03-${random(40)}-AA`,
  `sk_live_${random(24)}`,
  `ghp_${random(36)}`,
  `github_pat_${random(22)}_${random(59)}`,
  `glpat-${random(20)}`,
  `AKIA${random(16).toUpperCase()}`,
  `AIza${random(35)}`,
  `xoxb-1234567890-${random(24)}`,
  `npm_${random(36)}`,
  `hf_${random(34)}`,
  `${HEX}.${random(16)}`,
  `eyJ${random(20)}.eyJ${random(40)}.${random(43)}`,
  `${pem('BEGIN')}\n${random(64)}\r\n${random(10)}==\n${pem('END')}`,
  `${pem('BEGIN')}\n${random(64)}\n${random(64)}`,
]

describe('maskSecrets', () => {
  it.each(TOKENS)('masks %s alone, in English and touching Japanese or Chinese', (token) => {
    for (const frame of ['§', 'use § here', 'キーは§です', 'これ§を使って', '我的是§，别说', '"§"']) {
      expect(maskSecrets(frame.replace('§', token))).toBe(frame.replace('§', MASK))
    }
  })

  it.each([
    ['postgres://app:§@db.internal:5432/main', 'p@ss:w0rd'],
    ['redis://:§@localhost', 'sunshine'],
    ['https://§@github.com/a/b.git', COMMIT],
    ['https://example.com/?access_token=§&page=2', random(20)],
    ['https://hooks.slack.com/services/§', `T000/B000/${random(24)}`],
    ['export DB_PASSWORD=§', 'sunshine'],
    ['DB_PASS="§" npm start', 'two words'],
    ['AWS_SECRET_ACCESS_KEY=§', `${random(13)}/K7MDENG/${random(18)}`],
    ['HEROKU_API_KEY=§', UUID],
    ['STRIPE_KEY=§', random(24)],
    ['設定はJWT_SECRET=§にした', 'changeme'],
    ['{"apiKey": "§", "n": 1}', random(12)],
    ['password: §', 'sunshine'],
    ['Server=db;Password=§;Database=x', 'abc'],
    ['Authorization: Bearer §', random(20)],
    ['curl -s -u ken:§ https://example.com', 'sunshine'],
    ['mysql -u root -p§ shop', 'sunshine'],
    ['login --password § --verbose', 'hunter2'],
    ['my password is §.', 'sunshine'],
    ['My password is § and I keep forgetting it', 'Tr0ub4dor&3'],
    ['the password for the staging db is §', 'hunter2!'],
    ['I changed my password to "§" today', 'open sesame'],
    ['the passphrase is §.', 'correct horse battery staple'],
    ['log in with password § please', 'hunter2'],
    ['my PIN is §', '4821'],
    ['the api key is §', HEX],
    ['パスワードは§です', 'hunter2'],
    ['パスワードは § だよ', 'sunshine'],
    ['パスワードは「§」', 'ひらけごま'],
    ['パスワードは § です', 'ひらけごま'],
    ['パスワード：§', 'ｈｕｎｔｅｒ２'],
    ['パスワードを§に変更した', 'P@ssw0rd!'],
    ['DBのpasswordは§。', 'sakura'],
    ['パスワードは§です', 'たぬき123'],
    ['パスは§です', 'hunter2'],
    ['§がDBのパスワードです', 'hunter2'],
    ['キーは§です', 'ｓｋ－０１２３４５６７８９ａｂｃｄｅｆ'],
    ['我的密码是§', '我爱北京123'],
    ['§ is my password', 'hunter2!'],
    ['Password:\n§', 'hunter22'],
    ['my password is § so keep it', 'Swordfish'],
    ['<password>§</password>', 's3cret'],
    ['Cookie: §', `session=${HEX}; theme=dark`],
    [String.raw`{\"password\":\"§\"}`, 'open sesame'],
    ['暗証番号は§', '4821'],
    ['APIキーは§です', random(20)],
    ['我的密码是§，别告诉别人', 'woaini1314'],
    ['密码改成了§', 'sunshine'],
    ['数据库密码§', 'Abc@12345'],
  ])('masks only the value in %s', (frame, secret) => {
    expect(maskSecrets(frame.replace('§', () => secret))).toBe(frame.replace('§', MASK))
  })

  it.each([
    `コミット${COMMIT}を見て`,
    `the cache key is ${COMMIT}`,
    `キーは${UUID}です`,
    `key: ${UUID}`,
    '/home/ken/src/task-management-dashboard-frontend/sk-learn-pipeline-example.py',
    'PWD=/home/ken/src',
    'PRIVATE_KEY=~/.ssh/id_ed25519',
    'パスは src/app/main2.ts です',
    'ssh://git@github.com:22/a/b.git http://localhost:3000/@ken',
    'API_KEY=$DEEPSEEK_API_KEY',
    'const token = process.env.GITHUB_TOKEN',
    'password = getPassword()',
    'interface Login { password: string; token: string }',
    'max_tokens=4096 SORT_KEY=name',
    "docker inspect -f '{{.State.Status}}'",
    'The password is wrong.',
    'my password is stored in the vault',
    'the password is hashed with bcrypt',
    'Send the password to the server.',
    'use the same passphrase to decrypt',
    'the token is expired',
    'pin is 8 digits; pin to 1.2.3',
    'パスワードは8文字以上です',
    'パスワードは1Passwordで管理している',
    'パスワードは .env にある',
    'パスワードを忘れた',
    'トークンは4096です',
    '密码是8位的，用bcrypt加密',
  ])('leaves %s alone', (text) => {
    expect(maskSecrets(text)).toBe(text)
  })

  it('changes nothing more the second time', async () => {
    const piece = fc.constantFrom(
      ...TOKENS,
      'password is hunter2',
      'TOKEN=abcdef12',
      'パスワードはabc123です',
      'ok',
    )
    const texts = fc.array(piece).map((pieces) => pieces.join('\n。'))
    await fc.assert(
      fc.property(texts, (text) => maskSecrets(maskSecrets(text)) === maskSecrets(text)),
      { seed: 1 },
    )
  })

  it('gets through half a megabyte of near misses', { timeout: 60_000 }, () => {
    for (const unit of ['a', ' ', '-eyJ', 'sk-', '://a:', 'パスワードは「', 'curl ', pem('BEGIN')]) {
      const text = unit.repeat(500_000 / unit.length)
      expect(maskSecrets(text) === text).toBe(true)
    }
  })
})
