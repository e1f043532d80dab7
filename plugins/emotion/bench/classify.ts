import { readFileSync } from 'node:fs'
import { classify } from '../src/reading/classify.ts'

/** Words that the patterns may repeat, so that a run of them is the most work to rule out. */
const REPEATED = [
  'you are so ',
  'stupid, ',
  'you fucking ',
  'お前ほんと',
  'バカ',
  'クソ',
  '你真的是',
  '废物，',
]

function timed(message: string): number {
  const started = performance.now()
  classify(message)
  return performance.now() - started
}

const report = (what: string, ms: number | undefined) => console.log(`${what}: ${ms?.toFixed(2)} ms`)

report('first request in a process', timed('Can you fix the failing test in the parser?'))
report('first insult in a process', timed('you are an idiot'))

const messages = ['en', 'ja', 'zh'].flatMap((language) =>
  readFileSync(new URL(`../src/reading/cases/${language}.txt`, import.meta.url), 'utf8').split('\n'),
)
messages.forEach(timed)
const times = messages.map(timed).sort((a, b) => a - b)
report('later messages, p95', times[Math.floor(times.length * 0.95)])
report('worst of the repetitive messages', Math.max(...REPEATED.map((words) => timed(words.repeat(1000)))))
