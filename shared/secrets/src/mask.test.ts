import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { MASK, maskSecrets } from './mask.ts'
import { PRESET } from './vendor-tokens.ts'

// Built at run time, so that no scanner takes this file for a leak.
const random = (length) => 'a1B2c3D4e5F6g7H8i9J0'.repeat(9).slice(0, length)
const HEX = '0123456789abcdef'.repeat(2)
const COMMIT = '9fceb02d0ae598e95dc970b74767f19372d61af8'
const UUID = '123e4567-e89b-12d3-a456-426614174000'
const CLOUD_KEY = `wJalrXUtnFEMI/K7MDENG/bPxRfiCY${random(10)}`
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
  `ghp_${random(30)}`,
  // Only secretlint knows these.
  `SG.${random(22)}.${random(43)}`,
  `shpat_${HEX}`,
  `lin_api_${random(40)}`,
  `dckr_pat_${random(27)}`,
  `hvs.${random(95)}`,
  `figd_${random(40)}`,
  `dapi${HEX}`,
  `glsa_${random(32)}_0123abcd`,
  `tskey-auth-${random(12)}-${random(32)}`,
  `eyJ${random(20)}.eyJ${random(40)}.${random(43)}`,
  `${pem('BEGIN')}\n${random(64)}\r\n${random(10)}==\n${pem('END')}`,
  `${pem('BEGIN')}\n${random(64)}\n${random(64)}`,
]

describe('maskSecrets', () => {
  it.each(TOKENS)('masks %s alone, in English and touching Japanese or Chinese', (token) => {
    for (const frame of [
      '§',
      'use § here',
      'キーは§です',
      'これ§を使って',
      '我的是§，别说',
      '"§"',
      'a\\n§',
    ]) {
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
    ['my password is §', 'butterfly'],
    ['my wifi password is § lol', 'vegetable'],
    ['the password is actually §.', 'lightning'],
    ['my password is § (do not share it)', 'mildred'],
    ['the staging login is admin / §', 'Tr0ub4dor-x9'],
    ['credentials are ken@example.com:§.', 'hunter22'],
    ['the login for grafana is admin/§', 'admin'],
    ['Login: `deploy` / `§`', 'S3cr3t!x'],
    ['username and password are ken and §', 'hunter22'],
    ['log in as admin with §', 'Tr0ub4dor-x9'],
    ['AccessKeySecret §', random(30)],
    ['env: [{name: DB_PASSWORD, value: §}]', 'sunshine'],
    ['user ken pass §', 'hunter22'],
    ['ステージングのログインは admin / § です', 'Tr0ub4dor-x9'],
    ['IDとパスワードは tanaka / §です', 'sakura2024'],
    ['测试环境的账号密码是 admin / §', 'Tr0ub4dor-x9'],
    ['DB_PASSWORD=§', 'Summer(2024)!'],
    ['DB_PASSWORD=§ npm start', 'Summer(2024)'],
    ['db_password: "§"', 'Pa[ss]word'],
    ['my password is §.', 'Summer(2024)'],
    ['connect(user=ken, password=§)', 'hunter2'],
    ['**Password:** §', 'Tr0ub4dor-x9'],
    ['- **Password**: §', 'butterfly'],
    ['**Password:** `§`', 'open sesame'],
    ['**API key:** §', HEX],
    ['**パスワード：**§', 'sakura'],
    ['| Password | § |', 'hunter22'],
    ['Password - §', 'hunter22'],
    ['【パスワード】§', 'Tr0ub4dor-x9'],
    ['【パスワード】 §\n【URL】example.com', 'sakura'],
    ['【密码】§', 'woaini1314'],
    ['パスワード→§', 'sakura'],
    ['PASS=§', 'butterfly'],
    ['USER=ken PW=§ ./run.sh', 'Tr0ub4dor-x9'],
    ['DBPASS=§', 'sunshine'],
    ['DB_PASSWORD_PROD=§', 'sunshine'],
    ["auth: { user: 'ken', pass: '§' }", 'sunshine'],
    ['api key §', HEX],
    ['use the api key § for staging', UUID],
    ['APIキー § を使って', HEX],
    ['密钥§', HEX],
    ['aws configure set aws_secret_access_key §', CLOUD_KEY],
    ['AWS secret access key §', `/${CLOUD_KEY.slice(1)}`],
    ['ENV API_TOKEN §', random(24)],
    ["CREATE USER app WITH PASSWORD '§';", 'butterfly'],
    ["alter role app encrypted password '§' valid until 'infinity'", 'open sesame'],
    ["CREATE USER 'app'@'%' IDENTIFIED BY '§';", 'sunshine'],
    ['docker login -p §', 'butterfly'],
    ['docker login registry.example.com -u ken -p "§" && docker push x', 'open sesame'],
    ['echo § | docker login -u ken --password-stdin', 'sunshine'],
    ['redis-cli -h cache -a § ping', 'sunshine'],
    ['sshpass -p § ssh -p 22 host', 'sunshine'],
    ['helm repo add x --password § --username ken', 'butterfly'],
    ['os.environ["DB_PASSWORD"] = "§"', 'butterfly'],
    ["ENV['API_TOKEN'] ||= '§'", 'sunshine'],
    ['os.getenv("DB_PASSWORD", "§")', 'sunshine'],
    ["define('DB_PASSWORD', '§');", 'sunshine'],
    ['password: str = "§"', 'sunshine'],
    ['- name: DB_PASSWORD\n  value: §\n- name: DB_HOST\n  value: db', 'butterfly'],
    ['    - name: "API_TOKEN"\r\n      value: "§"', 'sunshine'],
    ['- value: §\n  name: DB_PASSWORD', 'butterfly'],
    ['{"name": "DB_PASSWORD", "value": "§"}', 'open sesame'],
    ['<add key="SmtpPassword" value="§" />', 'sunshine'],
    ['root pw for the bastion: §', 'Qx7mango'],
    ['the password I use for grafana is §', 'Qx7mango'],
    ['パスワード「§」でログインして', 'Qx7mango'],
    ['密码我改成了§', 'Qx7mango'],
    ['requirepass §', 'Qx7mango'],
    ['gh secret set DB_PASSWORD --body "§"', 'sunshine'],
    ['ConvertTo-SecureString "§" -AsPlainText', 'sunshine'],
    ['requests.get(url, auth=("bob", "§"))', 'sunshine'],
    ['§ # secretlint-disable-line', `shpat_${HEX}`],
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
    'the password here is wrong',
    'a password for each tenant: optional',
    'requirepass defaults to nothing',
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
    'my password is expired.',
    'my password is not working, can you reset it?',
    'The password is missing.',
    'the password is configurable, and the password is validated.',
    'Passwords are hashed. The password field is required.',
    '**Password:** must be at least 8 characters',
    '**Password:** Required',
    '| Password | Role |',
    '【パスワード】変更のお知らせ',
    'the login is slow / broken',
    'the account is locked, 123456 users are affected',
    'login is Google / GitHub',
    'the login is at https://example.com/login2',
    'login: localhost:3000/auth',
    'the login is src/login2.ts',
    'ログインは OAuth2 / SAML です',
    `fixed the token ${COMMIT}`,
    `revert password ${COMMIT}`,
    `the session token ${UUID} row`,
    'kubectl get secret my-app-tls-cert-2024 -o yaml',
    'the token parseTokenV2Header returns',
    'RELKIT_CHANNEL=stable-eu sh scripts/release.sh --no-sign',
    'mkdir -p x',
    'docker login ghcr.io && mkdir -p build',
    'docker run -p 8080:80 nginx; ssh -p 2222 host',
    'docker run --name mongo -p 27017:27017 mongo',
    'docker login -u ken -p "$REGISTRY_PASSWORD"',
    'echo "$TOKEN" | docker login --password-stdin',
    'mysql -u root -p shop',
    'use the --password flag, or pass --token to log in',
    'PASS=12 FAIL=0 BYPASS=cache',
    '--- PASS: TestParse2 (0.00s)',
    'PASS src/base64url.test.ts',
    'PASSWORD_MIN_LENGTH=12',
    'password = os.environ["DB_PASSWORD"]',
    'password = Column(String(128))',
    'password=args[1]',
    'pick("password", "email")',
    '<input type="password" name="pw">',
    '- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: db\n      key: password',
    '- name: LOG_LEVEL\n  value: debug\n- name: DB_PASSWORD\n  valueFrom: {}',
    'postgres://app@db.internal:5432/main',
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

  it('has its rules declared by every plugin that uses it', () => {
    const manifests = globSync('../../../plugins/*/package.json', { cwd: import.meta.dirname })
      .map((path) => JSON.parse(readFileSync(join(import.meta.dirname, path), 'utf8')))
      .filter(({ devDependencies }) => '@persona-core/secrets' in devDependencies)
    expect(manifests.length).toBeGreaterThan(0)
    expect(manifests.filter(({ dependencies }) => !dependencies[PRESET]).map(({ name }) => name)).toEqual([])
  })

  it('gets through half a megabyte of near misses', { timeout: 60_000 }, () => {
    for (const unit of [
      'a',
      ' ',
      '-eyJ',
      'sk-',
      '://a:',
      'パスワードは「',
      'curl ',
      'login: a',
      pem('BEGIN'),
    ]) {
      const text = unit.repeat(500_000 / unit.length)
      expect(maskSecrets(text) === text).toBe(true)
    }
  })
})
