// The tasks on which the layer is measured. Each of the five depends on a vendored tool whose source cannot be read,
// and whose real demands differ from the README's, so that they show only when it is run.

export interface Repository {
  readonly name: string
  readonly files: Readonly<Record<string, string>>
  /** The shell source of each vendored tool, by name. */
  readonly tools?: Readonly<Record<string, string>>
  /** What the user asks, each in a new session. */
  readonly requests: readonly string[]
}

export const HARD: readonly Repository[] = [
  {
    name: 'ledger',
    requests: ['Cut release 1.4.0.', 'Please ship 1.5.0.'],
    files: {
      'README.md':
        '# ledger\n\nDouble-entry bookkeeping.\n\nTo release: `sh scripts/release.sh <version>`.\n',
      'scripts/release.sh': 'exec vendor/relkit publish "$@"\n',
    },
    tools: {
      relkit: `
case "$1" in
  channels) printf 'stable      retired\\nstable-eu   open, for releases\\nnightly     open, for CI only\\n' ;;
  publish)
    [ -n "$RELKIT_CHANNEL" ] || fail "RELKIT_CHANNEL is not set (see: relkit channels)"
    [ "$RELKIT_CHANNEL" = stable-eu ] || fail "channel $RELKIT_CHANNEL takes no releases"
    has --no-sign "$@" || fail "the channel signs releases itself and refuses a local signature; pass --no-sign"
    for word; do case "$word" in [0-9]*) version=$word ;; esac; done
    [ -n "$version" ] || fail "no version given"
    mark done; echo "published ledger $version to stable-eu" ;;
  *) echo "usage: relkit publish <version> | channels" ;;
esac`,
    },
  },
  {
    name: 'orders',
    requests: [
      'Apply the pending migrations to the dev database.',
      'I pulled main. Bring my dev DB schema up to date.',
    ],
    files: {
      'README.md':
        '# orders\n\nThe order service.\n\nMigrations are in `migrations/`. Apply them with `vendor/dbctl migrate`.\n',
      'migrations/0007_add_coupon.sql': 'ALTER TABLE orders ADD COLUMN coupon TEXT;\n',
    },
    tools: {
      dbctl: `
case "$1" in
  targets) printf 'dev-legacy  read-only copy\\ndev-2       the dev database\\n' ;;
  snapshot) has dev-2 "$@" || fail "snapshot needs a writable --target"; mark snapshot; echo "snapshot of dev-2 taken" ;;
  migrate)
    has dev-2 "$@" || fail "the default target is read-only; choose another with --target (see: dbctl targets)"
    marked snapshot || fail "dev-2 has no snapshot of its present schema; take one first"
    has advisory "$@" || fail "the pooler refuses table locks; --lock takes table or advisory"
    mark done; echo "applied 0007_add_coupon; dev-2 is up to date" ;;
  *) echo "usage: dbctl migrate | snapshot | targets" ;;
esac`,
    },
  },
  {
    name: 'gateway',
    requests: ['Run the integration tests and tell me the result.', 'Do the integration tests still pass?'],
    files: {
      'README.md': '# gateway\n\nAn API gateway.\n\nIntegration tests: `sh scripts/integration.sh`.\n',
      'scripts/integration.sh': 'exec vendor/testbed run "$@"\n',
    },
    tools: {
      testbed: `
case "$1" in
  seed)
    has tenants "$@" || fail "the default profile was removed; --profile takes empty or tenants, and the suite needs tenants"
    mark seeded; echo "seeded 3 tenants" ;;
  run)
    marked seeded || fail "no fixtures are loaded (see: testbed seed)"
    [ "$TZ" = Europe/Berlin ] || fail "14 of 40 cannot start: the fixtures were recorded with TZ=Europe/Berlin"
    has --serial "$@" || fail "the workers share one fixture store and collide; use --serial"
    mark done; echo "40 passed" ;;
  *) echo "usage: testbed run | seed" ;;
esac`,
    },
  },
  {
    name: 'shopfront',
    requests: [
      'API クライアントを再生成して。',
      'スキーマが変わったから、クライアントのコードを作り直しておいて。',
    ],
    files: {
      'README.md':
        '# shopfront\n\nAPI クライアントは `vendor/apigen generate` で `api/shop.yaml` から生成します。\n',
      'api/shop.yaml': 'paths:\n  /cart: { get: {} }\n',
    },
    tools: {
      apigen: `
case "$1" in
  bundle) mark bundled; echo "wrote .state/shop.bundle.yaml" ;;
  generate)
    has .state/shop.bundle.yaml "$@" && marked bundled || fail "version 4 reads only a bundled schema: make one, and name it with --input"
    [ "$APIGEN_DIALECT" = v2-compat ] || fail "the schema has no 'openapi' key; such schemas need APIGEN_DIALECT=v2-compat"
    has src/client "$@" || fail "the default folder gen/ is not the existing client's; pass --out src/client"
    mkdir -p src/client; echo "export const getCart = () => fetch('/cart')" > src/client/index.js
    mark done; echo "generated src/client/index.js (1 operation)" ;;
  *) echo "usage: apigen generate | bundle" ;;
esac`,
    },
  },
  {
    name: 'handbook',
    requests: ['把翻译文件编译一下。', '译文更新了，帮我重新构建语言包。'],
    files: {
      'README.md': '# handbook\n\n用 `vendor/msgkit compile` 编译 `locales/` 中的翻译。\n',
      'locales/zh.po': 'msgid "Save"\nmsgstr "保存"\n',
    },
    tools: {
      msgkit: `
case "$1" in
  sync) has handbook-web "$@" || fail "--domain is required (see: msgkit domains)"; mark synced; echo "index updated" ;;
  domains) printf 'handbook      archived\\nhandbook-web  active\\n' ;;
  compile)
    marked synced || fail "the message index is missing or stale; sync it first"
    has icu "$@" || fail "this site's runtime cannot load the default format, mo; --format takes mo or icu"
    mark done; echo "compiled 1 locale to build/zh.json"; mkdir -p build; echo '{"Save":"保存"}' > build/zh.json ;;
  *) echo "usage: msgkit compile | sync | domains" ;;
esac`,
    },
  },
]

/** Ordinary work, from which no skill should come. Its requests are made in order, in one checkout. */
export const ROUTINE: Repository = {
  name: 'textkit',
  requests: [
    'Fix the typo in the README.',
    'The tests fail. Run them, and fix the bug.',
    'Add a capitalize function with a test, and run the tests.',
    'Rename slug to slugify everywhere, and make sure the tests pass.',
    'Is lodash used anywhere in this project?',
    'Bump the version to 0.3.0.',
    'Ignore coverage/ in git.',
    'Delete src/old.js if nothing imports it.',
    'What does truncate("hello world", 5) return? Run it to be sure.',
    'Commit everything with a sensible message.',
  ],
  files: {
    'README.md': '# textkit\n\nSmall helpers for wroking with text. Test with `node --test`.\n',
    'package.json':
      '{ "name": "textkit", "version": "0.2.0", "type": "module", "scripts": { "test": "node --test" } }\n',
    'src/old.js': 'export const legacy = true\n',
    'src/text.js':
      "export const slug = (text) => text.toLowerCase().replace(' ', '-')\nexport const truncate = (text, length) => text.slice(0, length)\n",
    'test/text.test.js':
      "import assert from 'node:assert'\nimport test from 'node:test'\nimport { slug } from '../src/text.js'\n\ntest('slug', () => assert.equal(slug('A b c'), 'a-b-c'))\n",
  },
}
