// The actions behind `/persona catch-up` and its part of the Setup tab.
import { estimateTokens } from '@persona-core/text'
import * as v from 'valibot'
import type { Action, CatchUpPreview, CatchUpProgress, Route } from '../contract/index.ts'
import { describeRoute } from '../host/llm.ts'
import { catchUpMessages } from '../languages/catch-up-messages.ts'
import { namedWorkspaces, parseCatchUp, startOfPeriod } from './arguments.ts'
import { type FoundBatch, findPastTurns, type PastTurnSources } from './find-past-turns.ts'
import type { Runner, RunnerDependencies } from './runner.ts'

/** What a call costs beside its instructions and transcript: some 30 known memories, and a typical answer. */
const OTHER_TOKENS_PER_CALL = 1400

const Selection = v.object({
  period: v.optional(v.pipe(v.string(), v.maxLength(100)), ''),
  except: v.optional(v.array(v.string()), []),
})
type Selection = v.InferOutput<typeof Selection>

const Command = v.object({ ...Selection.entries, yes: v.optional(v.boolean(), false) })

const countSessions = (batches: readonly FoundBatch[]) =>
  new Set(batches.flatMap(({ batch }) => batch.turns.map(({ session }) => session))).size

/** The list keeps the workspaces that are left out, so that their numbers stay the same. */
function describePreview(
  preview: CatchUpPreview,
  excluded: readonly string[],
  { period, except }: Selection,
) {
  const messages = catchUpMessages()
  const day = (at: number) => new Date(at).toLocaleDateString('sv')
  const unreadable = preview.unreadable > 0 ? [messages.unreadable(preview.unreadable)] : []
  if (preview.workspaces.length === 0)
    return [messages.nothing(day(preview.before)), ...unreadable].join('\n')

  const taken = preview.workspaces.filter(({ path }) => !excluded.includes(path))
  const total = (figure: 'sessions' | 'tokens') => taken.reduce((sum, row) => sum + row[figure], 0)
  const rows = preview.workspaces.map(({ path, sessions, tokens, confidential }, index) => {
    const size = excluded.includes(path) ? messages.leftOut : messages.size(sessions, tokens)
    return `  ${index + 1}. ${path}${confidential ? messages.confidential : ''}: ${size}`
  })
  const command = ['/persona catch-up', period, except.length > 0 && `--except ${except.join(',')}`, '--yes']
  return [
    messages.offer(messages.size(total('sessions'), total('tokens'))),
    messages.span(preview.since === null ? undefined : day(preview.since), day(preview.before)),
    ...rows,
    ...unreadable,
    messages.readBy(preview.models.join(', ')),
    messages.howToStart(command.filter(Boolean).join(' ')),
  ].join('\n')
}

export function catchUpActions(
  runner: Runner,
  dependencies: PastTurnSources & Pick<RunnerDependencies, 'surroundings' | 'learners' | 'background'>,
): Action[] {
  const { surroundings, learners, background } = dependencies
  /** Finding the turns takes a while, and a second click must not start a second run meanwhile. */
  let starting: Promise<void> | undefined

  function progress(): CatchUpProgress | null {
    const current = runner.progress()
    if (!current) return null
    const { state, turns, turnsRead, failure = '' } = current
    const messages = catchUpMessages()
    const summary = [
      messages.progress(turnsRead, turns),
      state === 'failing' ? messages.failing(failure) : messages.states[state],
      state === 'finished' && turnsRead < turns && messages.passedOver,
    ]
    return { state, turns, turnsRead, summary: summary.filter(Boolean).join(' ') }
  }

  async function find({ period, except }: Selection, cwd: string) {
    const reviewers = learners().flatMap(({ reviewer }) => reviewer ?? [])
    if (reviewers.length === 0) throw new Error(catchUpMessages().noLearner)
    const since = startOfPeriod(period, surroundings.now())
    const read = runner.readFingerprints()
    const { batches, before, unreadable } = await findPastTurns(
      dependencies,
      ({ at, fingerprint }) => at >= (since ?? 0) && !read.has(fingerprint),
    )

    const perCall = reviewers.reduce(
      (sum, one) => sum + estimateTokens(one.instructions),
      OTHER_TOKENS_PER_CALL,
    )
    const workspaces = [...Map.groupBy(batches, ({ workspace }) => workspace)]
      .map(([path, own]) => ({
        path,
        confidential: own.some(({ confidential }) => confidential),
        sessions: countSessions(own),
        tokens: Math.round(own.reduce((sum, { tokens }) => sum + tokens + perCall, 0) / 100) * 100,
      }))
      .sort((a, b) => a.path.localeCompare(b.path))
    const paths = workspaces.map(({ path }) => path)
    const excluded = namedWorkspaces(except, paths, cwd)
    const taken = batches.filter(({ workspace }) => !excluded.includes(workspace))
    const routes = taken.map(
      ({ batch, confidential }) => background.routeFor({ ...batch, confidential }) as Route,
    )
    const models = [...new Set(routes.map(describeRoute))]
    return { preview: { since, before, workspaces, models, unreadable }, excluded, taken }
  }

  async function start(selection: Selection, cwd: string): Promise<CatchUpProgress | null> {
    async function planAndStart() {
      const { taken } = await find(selection, cwd)
      if (taken.length === 0) throw new Error(catchUpMessages().nothingToStart)
      await runner.start(taken.map(({ batch }) => batch))
    }
    if (!runner.isRunning())
      starting ??= planAndStart().finally(() => {
        starting = undefined
      })
    await starting
    return progress()
  }

  const describeProgress = (current: CatchUpProgress | null) =>
    [current?.summary ?? catchUpMessages().neverRun, runner.isRunning() && catchUpMessages().howToFollow]
      .filter(Boolean)
      .join('\n')

  const subcommand = (word: 'status' | 'stop') => ({
    name: `catch-up ${word}`,
    get summary() {
      return catchUpMessages().summaries[word]
    },
    format: describeProgress,
  })

  return [
    {
      name: 'catch-up',
      // It names the user's projects.
      personal: true,
      input: Command,
      async run(input, { cwd }) {
        if (input.yes || runner.isRunning()) return describeProgress(await start(input, cwd))
        const { preview, excluded } = await find(input, cwd)
        return describePreview(preview, excluded, input)
      },
      command: {
        name: 'catch-up',
        arguments: '[period] [--except <workspaces>] [--yes]',
        get summary() {
          return catchUpMessages().summaries.start
        },
        parse: parseCatchUp,
        format: (text) => text,
      },
    } satisfies Action<v.InferOutput<typeof Command>, string>,
    {
      name: 'catch-up.preview',
      personal: true,
      input: Selection,
      run: async (selection, { cwd }) => (await find(selection, cwd)).preview,
    } satisfies Action<Selection, CatchUpPreview>,
    {
      name: 'catch-up.start',
      input: Selection,
      run: (selection, { cwd }) => start(selection, cwd),
    } satisfies Action<Selection, CatchUpProgress | null>,
    {
      name: 'catch-up.progress',
      input: v.object({}),
      run: progress,
      command: subcommand('status'),
    } satisfies Action<object, CatchUpProgress | null>,
    {
      name: 'catch-up.stop',
      input: v.object({}),
      run: () => runner.stop().then(progress),
      command: subcommand('stop'),
    } satisfies Action<object, CatchUpProgress | null>,
  ]
}
