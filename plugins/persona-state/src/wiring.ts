import { setImmediate } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { sweepStaged } from '@persona-core/store'
import { appearanceActions } from './actions/appearance.ts'
import { createCallHandlers } from './actions/callers.ts'
import { changesAction } from './actions/changes.ts'
import { importActions } from './actions/import.ts'
import { learningAction } from './actions/learning.ts'
import { markAction } from './actions/mark.ts'
import { panelPlacesAction } from './actions/panel.ts'
import { previewAction } from './actions/preview.ts'
import { repliesAction } from './actions/replies.ts'
import { statusActions } from './actions/status.ts'
import { switchActions } from './actions/switches.ts'
import { workspacesLayer } from './actions/workspaces.ts'
import { openPicture } from './appearance/picture.ts'
import { assembleBackground } from './background/background.ts'
import { createCatchUp } from './catch-up/index.ts'
import type { Config } from './config.ts'
import type { Layer } from './contract/index.ts'
import { createOnceCues } from './cues/once.ts'
import { createDoctor } from './doctor/doctor.ts'
import { createEraser } from './erasure/erase.ts'
import { createErasureCounter } from './erasure/erasure-counter.ts'
import { forgottenQuotes } from './erasure/forgotten-quotes.ts'
import { dataDirOf, enabledRows, hostVersion } from './host/about.ts'
import { followAgentLoop } from './host/agent-loop.ts'
import { serveCommand } from './host/commands.ts'
import { whileIdleAfterBoot } from './host/idle.ts'
import { hostModels } from './host/llm.ts'
import { hostPastSessions } from './host/past-sessions.ts'
import { followRequests } from './host/requests.ts'
import { serveActions } from './host/rpc.ts'
import { readLog, readTurns } from './host/session-log.ts'
import { createRegistry } from './layers/registry.ts'
import { createSection } from './layers/section.ts'
import { createWaterfall } from './layers/waterfall.ts'
import { createMerger } from './merge/merge.ts'
import { createPersonaFile } from './persona/index.ts'
import { createPolicy } from './privacy/circumstances.ts'
import { createRelationship } from './relationship/index.ts'
import { createFailures, SERVICE_NAME } from './runtime/failures.ts'
import { createSurroundings } from './runtime/surroundings.ts'
import { createPresence } from './sessions/presence.ts'
import { createSessions } from './sessions/sessions.ts'
import { createSwitches } from './switches/switches.ts'
import { createComposer } from './turn/composer.ts'
import { createReader } from './turn/reader.ts'
import { createTurnHandlers } from './turn/turn.ts'
import { warmUp } from './turn/warm-up.ts'
import { createWorkspaces } from './workspaces/workspaces.ts'

// The one place that knows every part of the service: it builds them, and connects them to dsh.

/** Twice this, and the two seconds that calls in flight get, stay under the five that dsh gives a disposer. */
const DRAIN_MS = 1200

/** Builds the parts from the bottom up, and hands each what it needs. Nothing here listens to the host. */
export function createComponents(ctx: Context, config: Config) {
  const failures = createFailures((line) => process.stderr.write(`${line}\n`))
  const { surroundings, fileProblems, installation, drain, rightOfWay } = createSurroundings(
    dataDirOf(ctx),
    failures.report,
  )
  const registry = createRegistry(surroundings.report)
  const waterfall = createWaterfall(ctx, registry, surroundings.report, config.deadlineMs)
  const switches = createSwitches(surroundings, process.env.DSH_PERSONA?.trim().toLowerCase() === 'off')
  // Nothing happens in the background while she is off altogether: a git hook must not pay for yesterday's
  // learning. Nor while the switches cannot be read, since nobody then knows which workspaces are confidential.
  const isIdle = () => switches.whyOff() !== null || switches.isUncertain()
  const presence = createPresence(surroundings)
  const workspaces = createWorkspaces({
    surroundings,
    marks: switches,
    layers: registry.all,
    talkedIn: () => presence.read().workspaces,
    isOff: isIdle,
  })
  const { appliesIn } = workspaces
  const sessions = createSessions(ctx, surroundings, switches, workspaces)

  const personaFile = createPersonaFile(surroundings, { language: config.language })
  const persona = () => personaFile.file.current()
  const relationship = createRelationship(surroundings, persona)
  const standing = () => relationship.standing()

  const core = { surroundings, registry, waterfall, switches, presence, sessions, persona, standing }
  const reader = createReader({ ...core, now: surroundings.now, configuredTimeZone: config.timeZone })
  const policy = createPolicy({ switches, sessions, appliesIn, situation: reader.currentSituation })

  const models = hostModels(ctx)
  const activeLayers = () => (isIdle() ? [] : registry.all())
  const background = assembleBackground(models, surroundings, config.background, {
    layers: activeLayers,
    policy,
    appliesIn,
    readTurns: (sessionId, turns) => readTurns(ctx, sessionId, turns),
  })

  const erasureCounter = createErasureCounter(surroundings, workspaces.coveredBy)
  const waitForWrites = () => drain(DRAIN_MS)
  const eraser = createEraser({
    ...core,
    workspaces,
    erasureCounter,
    background,
    waitForWrites,
    installation,
  })

  return {
    ...core,
    workspaces,
    erasureCounter,
    eraser,
    merger: createMerger({ surroundings, switches, workspaces, eraser, layers: registry.all }),
    installation,
    drain,
    rightOfWay,
    personaFile,
    picture: openPicture(surroundings.dataDir),
    relationship,
    reader,
    policy,
    background,
    learning: {
      isPaused: switches.isLearningPaused,
      async pause(paused: boolean) {
        await switches.setLearningPaused(paused)
        if (paused) await background.flush()
      },
    },
    catchUp: createCatchUp({
      surroundings,
      switches,
      workspaces,
      background,
      models,
      layers: activeLayers,
      pastSessions: hostPastSessions(ctx),
      installedAt: installation.installedAt,
      timeZone: () => reader.presence().timeZone,
    }),
    onceCues: createOnceCues(surroundings),
    section: createSection(registry, surroundings.report),
    composer: createComposer({ ...core, policy, cueTokens: config.cueTokens, deadlineMs: config.deadlineMs }),
    doctor: createDoctor({
      registry,
      failures,
      fileProblems,
      dataDir: surroundings.dataDir,
      version: hostVersion,
      rows: () => enabledRows(ctx),
      sections: async () => (await ctx.systemPrompt.assemble()).sections.map(({ name }) => name),
    }),
  }
}

export type Components = ReturnType<typeof createComponents>

/** The service's own actions, checks and erase handlers join as any layer's do, ahead of all others. */
export function joinOwnLayers(ctx: Context, components: Components): void {
  const { registry, switches, sessions, presence, reader, personaFile, relationship, background } = components
  const unloading = new AbortController()
  ctx.effect(() => () => unloading.abort())
  const { learning, workspaces } = components
  const core: Layer = {
    name: SERVICE_NAME,
    erase: (erasure) => presence.erase(erasure, workspaces.appliesIn),
    moveWorkspace: presence.moveWorkspace,
    warmUp: reader.warmUp,
    commandGroup: 'overview',
    actions: [
      ...statusActions(components),
      previewAction(components),
      changesAction({
        dataDir: components.surroundings.dataDir,
        unloading: unloading.signal,
        unstoredState: () => [
          switches.isDiscreet(),
          registry.names(),
          sessions.open().map(({ commandAnswer }) => commandAnswer?.number),
        ],
      }),
      ...switchActions(components),
      panelPlacesAction(components),
      repliesAction({ ...components, readLog: (id) => readLog(ctx, id) }),
      markAction(components),
      ...appearanceActions(components.surroundings, components.picture),
      learningAction(learning, registry.all),
      ...importActions(registry.all, components),
    ],
  }
  for (const layer of [
    core,
    workspacesLayer(workspaces, switches),
    forgottenQuotes(sessions),
    personaFile.layer,
    relationship.layer,
    background.layer,
    components.catchUp.layer,
  ])
    registry.join(ctx, { ...layer, order: 0 })
}

/** Follows dsh from boot to unloading. */
export function connectToHost(ctx: Context, components: Components, { notesFirst }: Config): void {
  const { surroundings, registry, switches, reader, background, persona, installation, drain } = components
  const report = (error: unknown) => surroundings.report(SERVICE_NAME, error)

  followRequests(ctx, components.rightOfWay)
  followAgentLoop(ctx, createTurnHandlers(components), { notesFirst, report })
  const { onCommand, onPageCall } = createCallHandlers(components)
  serveCommand(ctx, onCommand)
  serveActions(ctx, onPageCall)
  ctx.on('llm/adapters-updated', () => background.providersChanged())
  // Jobs left by an earlier run read their turns from the host's logs.
  ctx.inject(['sessionQuery'], () => {
    background.wake()
    surroundings.defer(SERVICE_NAME, components.catchUp.resume())
  })

  surroundings.defer(SERVICE_NAME, installation.keep())
  // Folders that version 0.1.0 recorded get their identity before they can be moved.
  surroundings.defer(
    SERVICE_NAME,
    setImmediate().then(() => components.workspaces.recognise()),
  )
  // A process that was killed in the middle of a write has left a copy of that file.
  surroundings.defer(SERVICE_NAME, sweepStaged(surroundings.dataDir))
  whileIdleAfterBoot(ctx, (isOver) =>
    warmUp({
      report: surroundings.report,
      layers: registry.all,
      persona,
      timeZone: () => reader.presence().timeZone,
      isNeedless: () => isOver() || switches.whyOff() !== null,
    }),
  ).catch(report)

  ctx.effect(() => async () => {
    await drain(DRAIN_MS)
    await background.stop()
    await drain(DRAIN_MS)
  })
}
