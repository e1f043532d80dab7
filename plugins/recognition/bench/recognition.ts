import { fold, ownProse } from '@persona-core/text'
import { NO_DOUBT } from '../src/doubt.ts'
import { judgeMessage } from '../src/judge.ts'
import { modelFor } from '../src/models/index.ts'
import { toStoredProfile } from '../src/store/profile-format.ts'
import { NO_RECENT_MESSAGES } from '../src/style/echo.ts'
import { NO_PROFILE, withSample } from '../src/style/profile.ts'
import { sampleOf } from '../src/style/sample.ts'
import { itsMe } from '../src/words.ts'
import { LANGUAGES, writer } from '../test/writers.ts'

const TIMING = { hour: 10, pauseSeconds: 40, burst: false }

for (const language of LANGUAGES) {
  const next = writer(language, 'owner')
  let current = {
    model: modelFor(language),
    profile: NO_PROFILE,
    doubt: NO_DOUBT,
    recent: NO_RECENT_MESSAGES,
  }

  /** The milliseconds on the turn's path. Learning comes after the turn, and is not timed. */
  function timeMessage(text: string): number {
    const started = performance.now()
    const prose = ownProse(text)
    itsMe.test(fold(prose))
    const sample = sampleOf(prose, 'work', TIMING)
    const { score, doubt, recent } = judgeMessage(current, sample, { now: 0, gain: 1 })
    const elapsed = performance.now() - started
    current = { ...current, doubt, recent, profile: withSample(current.profile, sample, score) }
    return elapsed
  }

  function timed(texts: string[]) {
    const times = texts.map(timeMessage).sort((a, b) => a - b)
    const at = (share: number) => times[Math.floor(share * times.length)]?.toFixed(2)
    return `median ${at(0.5)} ms, p95 ${at(0.95)} ms`
  }

  timed(next(300))
  console.log(`${language}, ordinary message: ${timed(next(1000))}`)
  console.log(
    `${language}, stored profile: ${Math.round(JSON.stringify(toStoredProfile(current.profile)).length / 1000)} kB`,
  )
  const paste = next(100_000).join('\n').slice(0, 1_000_000)
  console.log(`${language}, 1 MB paste: ${timed(new Array(40).fill(paste))}`)
}
