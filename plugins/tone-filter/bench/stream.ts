import { ToneFilter } from '../src/stream/filter.ts'
import { voicesForPersona } from '../src/voices.ts'

const voices = voicesForPersona(
  {
    name: '凛',
    language: 'ja',
    voice: {
      firstPerson: 'あたし',
      secondPerson: 'あんた',
      politeness: 'casual',
      endings: ['わ', 'のよ'],
      emoji: false,
      banned: ['もちろんです', { phrase: '承知しました', replacement: 'わかった' }],
    },
  },
  { mode: 'chat', stage: 0 },
)

const SENTENCES = [
  '私は設定ファイルの読み込み順を確認しました。',
  'あなたの環境では `NODE_ENV` が未設定なので、開発用の値が使われています。',
  '少し遅いですが、キャッシュを消せば直ると思います🎉。',
  'ログには「接続できません」と出ていました。',
  '承知しました。',
  '明日の朝、もう一度いっしょに見てみましょう。',
  'The cache is rebuilt on the next start.\n',
]
const REPLIES = {
  'Japanese prose': SENTENCES.join(''),
  'no punctuation': '私は今日も設定を見直していて',
  backticks: '`',
  'backticks in prose': 'a `',
  code: '    const answer = compute(42)\n',
}
const CHUNK = 16
const WARM_UP = 500
const SAMPLES = 5000

const newFilter = () =>
  new ToneFilter(voices, (error) => {
    throw error
  })

/** In milliseconds. */
function timeToStream(filter: ToneFilter, text: string): number {
  const start = performance.now()
  for (let at = 0; at < text.length; at += CHUNK) filter.push(text.slice(at, at + CHUNK))
  return performance.now() - start
}

const filter = newFilter()
console.log(`first sentence, with the dictionary: ${timeToStream(filter, '書きます。').toFixed(0)} ms`)

const times = Array.from({ length: WARM_UP + SAMPLES }, (_, index) =>
  timeToStream(filter, SENTENCES[index % SENTENCES.length] ?? ''),
)
  .slice(WARM_UP)
  .sort((a, b) => a - b)
const percentile = (share: number) => times[Math.floor(SAMPLES * share)]?.toFixed(2)
console.log(`per sentence: p50 ${percentile(0.5)} ms, p99 ${percentile(0.99)} ms`)

for (const [name, unit] of Object.entries(REPLIES)) {
  const [small = 0, large = 0] = [100_000, 1_000_000].map((bytes) =>
    timeToStream(newFilter(), unit.repeat(bytes / Buffer.byteLength(unit))),
  )
  console.log(
    `${name}: 100 kB ${small.toFixed(0)} ms, 1 MB ${large.toFixed(0)} ms (×${(large / small).toFixed(1)})`,
  )
}
