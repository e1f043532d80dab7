import { type Context, Service } from '@deepseek-ai/cordis'
import type { Layer, PersonaState, RecallKinds, RecallQuery } from './contract/index.ts'
import { askApproval } from './host/approval.ts'
import type { Components } from './wiring.ts'

function publicMembers(ctx: Context, components: Components): Omit<PersonaState, 'join'> {
  const { surroundings, registry, waterfall, sessions, switches, workspaces, reader, background } = components
  return {
    ...surroundings,
    persona: components.personaFile.file,
    setPicture: components.picture.set,
    policy: components.policy,
    askApproval: (tool, reason) => askApproval(ctx, tool, reason),
    relationship: components.standing,
    presence: reader.presence,
    situation: reader.currentSituation,
    ask: (question, on) => background.ask(question, on),
    enqueue: (kind, turn, options) => background.enqueue(kind, turn, options),
    async relabel(turns) {
      await components.presence.relabel(turns)
      await registry.ask('relabelled', (layer) => layer.relabelled?.(turns))
    },
    distressAt: components.presence.distressAt,
    reviseGrowth: components.relationship.revise,
    enqueueTurns: background.enqueueTurns,
    learning: components.learning,
    appliesIn: workspaces.appliesIn,
    workspaceAt(folder) {
      const location = workspaces.locate(folder)
      workspaces.recogniseIfNew(location.root)
      const isOff = switches.whyOff({ lineage: [], folders: workspaces.foldersOf(location) })
      return isOff ? undefined : workspaces.workspaceOf(location)
    },
    workspaceOf(sessionId) {
      const state = sessions.find(sessionId)
      return state && !sessions.whyOff(state) ? sessions.conversation(state).workspace : undefined
    },
    async recall<Kind extends keyof RecallKinds>(query: RecallQuery<Kind>) {
      const found = (await waterfall('recall', query)).flatMap(({ value }) => value)
      // The layer that declares a kind vouches for the keys that it adds to a recollection.
      return found.slice(0, query.limit) as RecallKinds[Kind][]
    },
    ...components.eraser,
    ...components.merger,
  }
}

/** Provides `ctx.personaState`. */
export function provideService(ctx: Context, components: Components): void {
  class Joinable extends Service {
    join(layer: Layer): void {
      // Cordis makes `this.ctx` the caller's context, so the layer leaves when its plugin does.
      components.registry.join(this.ctx, layer)
      if (layer.moveWorkspace) components.surroundings.defer(layer.name, components.workspaces.catchUp())
      if ((layer.jobs || layer.reviewer) && ctx.get('sessionQuery')) components.background.wake()
    }
  }
  Object.assign(new Joinable(ctx, 'personaState'), publicMembers(ctx, components))
}
