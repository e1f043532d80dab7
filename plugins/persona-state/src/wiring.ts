import type { Context } from '@deepseek-ai/cordis'
import { createBackground } from './background/index.ts'
import type { Config } from './config.ts'
import { createOnce } from './cues/once.ts'
import { createDoctor } from './doctor/doctor.ts'
import { createFailures } from './doctor/failures.ts'
import { dataDirOf, enabledRows, hostVersion } from './host/about.ts'
import { readTurns } from './host/past-turns.ts'
import { createRegistry } from './layers/registry.ts'
import { createSection } from './layers/section.ts'
import { createPersonaFile } from './persona/index.ts'
import { createRelationship } from './relationship/index.ts'
import { createSurroundings } from './surroundings.ts'
import { createSwitches } from './switches/switches.ts'
import { createComposer } from './turn/composer.ts'
import { createPresence } from './turn/presence.ts'
import { createReader } from './turn/reader.ts'
import { createTabs } from './turn/tabs.ts'

/** Builds the parts behind the service and hands each what it needs. Nothing here listens to the host. */
export function createParts(ctx: Context, config: Config) {
  const failures = createFailures((line) => process.stderr.write(`${line}\n`))
  const { around, fileProblems, ...upkeep } = createSurroundings(dataDirOf(ctx), failures.report)
  const registry = createRegistry(ctx, around.report, config.deadlineMs)
  const switches = createSwitches(around, process.env.DSH_PERSONA?.trim().toLowerCase() === 'off')
  const presence = createPresence(around)
  const tabs = createTabs(ctx, switches)

  const personaFile = createPersonaFile(around, { language: config.language })
  const persona = () => personaFile.file.current()
  const relationship = createRelationship(around, persona)
  const standing = () => relationship.standing()

  const background = createBackground(ctx, around, config.background, {
    // While she is off altogether, jobs wait: a git hook must not pay for yesterday's learning.
    jobKind: (kind) =>
      switches.whyOff() ? undefined : registry.all().find((layer) => layer.jobs?.[kind])?.jobs?.[kind],
    readTurns: (sessionId, turns) => readTurns(ctx, sessionId, turns),
    isConfidential: (workspace) => switches.isConfidential([workspace]),
  })

  const shared = { registry, switches, presence, tabs, persona, standing }
  return {
    ...shared,
    ...upkeep,
    around,
    personaFile,
    relationship,
    background,
    once: createOnce(around),
    section: createSection(registry, around.report),
    reader: createReader({ ...shared, now: around.now, timeZone: config.timeZone }),
    compose: createComposer(registry, config.cueTokens),
    doctor: createDoctor({
      registry,
      failures,
      fileProblems,
      dataDir: around.dataDir,
      version: hostVersion,
      rows: () => enabledRows(ctx),
      sections: async () => (await ctx.systemPrompt.assemble()).sections.map(({ name }) => name),
    }),
  }
}

export type Parts = ReturnType<typeof createParts>
