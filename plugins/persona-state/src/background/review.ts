import * as v from 'valibot'
import type {
  Job,
  JobKind,
  Layer,
  PastTurn,
  Review,
  ReviewedTurn,
  Reviewer,
  ReviewQuestion,
  SettledTurn,
  Surroundings,
} from '../contract/index.ts'
import { within } from '../runtime/deadline.ts'
import { isMeantFor } from './answer.ts'
import { AskError, describeFailure, isExpectedFailure } from './failure.ts'
import { type Addition, additionOf, checkedData, failed, type Queue, released } from './queue.ts'
import { type PromptPart, reviewPrompt } from './review-prompt.ts'
import { numberTurns } from './transcript.ts'

// The one background call in which every layer asks its own question about a batch of turns. In the shared job,
// a turn's `data` holds each layer's data under its name. A layer leaves that job when its part is applied, or
// moves to a job of its own, so that its trouble neither repeats nor holds up the other layers' parts.

const SHARED_KIND = 'review'
const kindAlone = (layer: string) => `${SHARED_KIND}:${layer}`

/** Six turns share the cost of the instructions, and a pause of five minutes usually ends a stretch of talk. */
const DEFAULT_BATCH = { turns: 6, idleMs: 5 * 60_000 }
/** For a layer to put its question or apply its answer. One that hangs must not hold up the others for long. */
const LAYER_DEADLINE_MS = 30_000
/** More sessions than anyone has open. */
const TRACKED_SESSIONS = 100

type DataByLayer = Readonly<Record<string, { readonly data?: unknown }>>
const dataByLayer = (turn: { readonly data?: unknown }) => (turn.data ?? {}) as DataByLayer

type Part = PromptPart & { readonly question: ReviewQuestion }

/** A model that is asked one question often leaves out the layer's name, and that answer is as good. */
function answerTo(part: Part, answer: Readonly<Record<string, unknown>>, parts: readonly Part[]): unknown {
  if (parts.some(({ layer }) => layer in answer)) return answer[part.layer]
  return isMeantFor(part.question.schema, answer) ? answer : undefined
}

/** Makes the call, and gives each part's verdict. It rejects as `invalid` when no part is valid. */
function askAll(job: Job, parts: readonly Part[], purpose = SHARED_KIND) {
  const judge = (answer: unknown) =>
    parts.map((part) => {
      const own = answerTo(part, answer as Record<string, unknown>, parts)
      return { part, result: v.safeParse(part.question.schema, own, { abortEarly: true }) }
    })
  return job.ask({
    purpose,
    ...reviewPrompt(parts),
    maxTokens: parts.reduce((sum, { question }) => sum + question.maxTokens, 0),
    schema: v.pipe(
      v.unknown(),
      v.transform(judge),
      v.check((verdicts) => verdicts.some(({ result }) => result.success)),
    ),
  })
}

type Verdict = Awaited<ReturnType<typeof askAll>>[number]

async function apply(job: Job, { part, result }: Verdict): Promise<void> {
  if (job.signal.aborted) throw new AskError('interrupted')
  if (!result.success) throw new AskError('invalid', `at ${v.getDotPath(result.issues[0]) ?? 'the top'}`)
  await within(LAYER_DEADLINE_MS, part.question.apply(result.output))
}

async function partOf(
  { name, reviewer }: Layer,
  { id, workspace, confidential, isCatchUp }: Omit<Review, 'turns'>,
  turns: readonly ReviewedTurn[],
  dataOf: (turn: ReviewedTurn) => unknown,
): Promise<Part[]> {
  if (!reviewer || reviewer.disabledBy || turns.length === 0) return []
  const own = turns.map((turn) => ({ ...turn, data: dataOf(turn) }))
  const question = await within(
    LAYER_DEADLINE_MS,
    reviewer.question({ id, workspace, confidential, turns: own, ...(isCatchUp && { isCatchUp }) }),
  )
  if (!question) return []
  const { instructions, readsToolCalls } = reviewer
  return [{ layer: name, instructions, readsToolCalls, context: question.context, turns, question }]
}

async function reviewAlone(layer: Layer, job: Job): Promise<void> {
  // Only a job of the layer's former kind can mix held turns with others.
  const groups = Map.groupBy(await job.turns(), ({ hold }) => hold)
  for (const [held, turns] of groups) {
    const id = held && groups.size > 1 ? `${job.id}:held` : job.id
    const parts = await partOf(layer, { ...job, id }, numberTurns(turns), ({ data }) => data)
    for (const verdict of parts.length > 0 ? await askAll(job, parts) : []) await apply(job, verdict)
  }
}

/** For a catch-up. If any layer's part fails, the whole call is made again, and each layer's id keeps it from repeating. */
export async function reviewPastTurns(
  layers: readonly Layer[],
  job: Job,
  past: readonly PastTurn[],
): Promise<void> {
  const turns = numberTurns(past)
  const asked = layers.map((layer) =>
    partOf(layer, { ...job, id: `${job.id}:${layer.name}`, isCatchUp: true }, turns, () => undefined),
  )
  const parts = (await Promise.all(asked)).flat()
  for (const verdict of parts.length > 0 ? await askAll(job, parts, 'catch-up') : [])
    await apply(job, verdict)
}

export function createReviews(surroundings: Surroundings, queue: Queue, layers: () => readonly Layer[]) {
  /** By session, the latest turn that could be learned from, without a hold. */
  const latestOpenTurns = new Map<string, string>()

  const kindsAlone = ({ name, reviewer }: Layer) => [kindAlone(name), reviewer?.formerJobKind]
  const idOfPart = (job: Job, layer: string) => `${job.id}:${layer}`

  /** Takes a layer out of a shared job. With `later`, its turns go to a job of its own in the same write. */
  async function leave(job: Job, layer: string, later?: { error?: unknown }): Promise<void> {
    if (job.signal.aborted) throw new AskError('interrupted')
    if (later?.error && !isExpectedFailure(later.error)) surroundings.report(layer, later.error)
    const now = surroundings.now()
    await queue.update((jobs) => {
      const shared = jobs.find(({ id }) => id === job.id)
      if (!shared) return jobs
      const others = shared.turns.map((turn) => {
        const { [layer]: _own, ...data } = dataByLayer(turn)
        return { ...turn, data }
      })
      const rest = jobs.with(jobs.indexOf(shared), { ...shared, turns: others })
      const turns = shared.turns
        .filter((turn) => layer in dataByLayer(turn))
        .map((turn) => ({ ...turn, data: dataByLayer(turn)[layer]?.data }))
      if (!later || turns.length === 0) return rest
      const alone = released({ ...shared, id: idOfPart(job, layer), kind: kindAlone(layer), turns }, now)
      return [...rest, later.error ? failed(alone, now, describeFailure(later.error)) : alone]
    })
  }

  /** Its earlier turns in this workspace must be applied first, or old news would overwrite new. */
  const isBehind = (layer: Layer, { workspace }: Job) =>
    queue
      .read()
      .some(
        (job) =>
          kindsAlone(layer).includes(job.kind) && job.workspace === workspace && job.state !== 'abandoned',
      )

  async function collectParts(job: Job): Promise<Part[]> {
    const turns = numberTurns((await job.turns()).filter((turn) => Object.keys(dataByLayer(turn)).length > 0))
    const wanting = new Set(turns.flatMap((turn) => Object.keys(dataByLayer(turn))))
    const ready = layers().filter((layer) => wanting.has(layer.name) && !isBehind(layer, job))
    for (const name of wanting) if (!ready.some((layer) => layer.name === name)) await leave(job, name, {})

    const parts: Part[] = []
    for (const layer of ready) {
      const own = turns.filter((turn) => layer.name in dataByLayer(turn))
      const review = { ...job, id: idOfPart(job, layer.name) }
      try {
        parts.push(...(await partOf(layer, review, own, (turn) => dataByLayer(turn)[layer.name]?.data)))
      } catch (error) {
        await leave(job, layer.name, { error })
      }
    }
    return parts
  }

  async function reviewTogether(job: Job): Promise<void> {
    const parts = await collectParts(job)
    if (parts.length === 0) return
    const verdicts = await askAll(job, parts).catch(async (error) => {
      // Any other failure is the call's and not a part's, so the call is made again as it is.
      if (!(error instanceof AskError && error.failure === 'invalid')) throw error
      for (const { layer } of parts) await leave(job, layer, { error })
      return []
    })
    for (const verdict of verdicts) {
      const later = await apply(job, verdict).catch((error) => ({ error }))
      await leave(job, verdict.part.layer, later ?? undefined)
    }
  }

  function wishOf(name: string, reviewer: Reviewer, turn: SettledTurn) {
    try {
      const wish = !reviewer.disabledBy && reviewer.wants(turn)
      const { urgent = false, data = undefined } = typeof wish === 'object' ? wish : {}
      return wish ? [{ name, urgent, data: checkedData(data), batch: reviewer.batch }] : []
    } catch (error) {
      surroundings.report(name, error)
      return []
    }
  }

  /** Whether her reply before this turn may be shown with it, which it may only if it could be learned from. */
  function followsOpenTurn({ session, turn, appraisal }: SettledTurn): boolean {
    const keyOf = (number: number) => JSON.stringify([number, session.workspace, session.confidential])
    const follows = latestOpenTurns.get(session.id) === keyOf(turn - 1)
    latestOpenTurns.delete(session.id)
    if (!appraisal.hold) latestOpenTurns.set(session.id, keyOf(turn))
    for (const oldest of [...latestOpenTurns.keys()].slice(0, -TRACKED_SESSIONS))
      latestOpenTurns.delete(oldest)
    return follows
  }

  return {
    /** What to add to the queue for a turn, if any layer wants it reviewed. */
    additionFor(turn: SettledTurn): Addition | undefined {
      const withReplyBefore = followsOpenTurn(turn)
      const wishes = layers().flatMap(({ name, reviewer }) => (reviewer ? wishOf(name, reviewer, turn) : []))
      if (wishes.length === 0) return undefined

      const stated = wishes.flatMap(({ batch }) => batch ?? [])
      const batches = stated.length > 0 ? stated : [DEFAULT_BATCH]
      const batch = {
        turns: wishes.some(({ urgent }) => urgent) ? 1 : Math.min(...batches.map(({ turns }) => turns)),
        idleMs: Math.min(...batches.map(({ idleMs }) => idleMs)),
      }
      const data = Object.fromEntries(wishes.map(({ name, data }) => [name, { data }]))
      const { work, turn: reference } = additionOf(SHARED_KIND, turn, data)
      // Held turns are read apart, so that nothing personal in them can pass for another turn's.
      return { work: { ...work, held: reference.hold }, turn: { ...reference, withReplyBefore }, batch }
    },

    /** After an erasure, since an earlier reply of hers may repeat what was erased. */
    forgetEarlierTurns: () => latestOpenTurns.clear(),

    jobKind(kind: string): JobKind | undefined {
      const reviewing = layers().filter(({ reviewer }) => reviewer)
      if (kind === SHARED_KIND) return reviewing.length > 0 ? { run: reviewTogether } : undefined
      const layer = reviewing.find((candidate) => kindsAlone(candidate).includes(kind))
      return layer && { run: (job) => reviewAlone(layer, job) }
    },
  }
}
