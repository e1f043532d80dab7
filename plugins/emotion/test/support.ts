import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { promptOf, waitFor } from '@persona-core/testkit/harness'

/** Stands in for recognition: the message says who is typing. */
export const guests = {
  inject: ['personaState'],
  apply: (ctx) =>
    ctx.personaState.join({
      name: 'guests',
      perceive: ({ message }) => ({
        familiarity: /^(Unsure|Stranger)\./.exec(message.text)?.[1].toLowerCase(),
      }),
    }),
}

export const emotionOf = async (session) => (await session.status()).emotion

/** A background model that gives each message the label listed under its text, and otherwise neutral work. */
export const labelling =
  (byText = {}) =>
  (request) => {
    const messages = [...promptOf(request).matchAll(/^Message (\d+), typed by the user: (".*")$/gm)]
    const labels = messages.map(([, number, text]) => ({
      message: Number(number),
      verdict: 'neutral',
      mode: 'work',
      ...byText[JSON.parse(text)],
    }))
    return JSON.stringify({ emotion: { labels } })
  }

/** Waits until no review is queued, or on its way into the queue. */
export const reviewed = (dsh) =>
  waitFor(
    async () =>
      readdirSync(join(dsh.dataDir, 'background/inbox')).every((name) => name.startsWith('.')) &&
      JSON.parse(await dsh.read('background/jobs.json')).jobs.length === 0,
  )
