import { type Context, Service } from '@deepseek-ai/cordis'
import type { Layer, PersonaState } from './contract/index.ts'
import { kindOf } from './host/session.ts'
import { erase } from './layers/erase.ts'
import type { Parts } from './parts.ts'

function facade({ around, registry, tabs, reader, background, ...parts }: Parts): Omit<PersonaState, 'join'> {
  function whileOn(sessionId: string) {
    const tab = tabs.find(sessionId)
    return tab && !tabs.whyOff(tab) ? tab : undefined
  }

  return {
    ...around,
    persona: parts.personaFile.file,
    relationship: parts.standing,
    presence: reader.presence,
    ask: (question, on) => background.ask(question, on),
    enqueue: (kind, turn, options) => background.enqueue(kind, turn, options),
    situation(sessionId) {
      const tab = whileOn(sessionId)
      return tab?.reading && kindOf(tab.session) === 'main' ? reader.situate(tab.reading, tab) : undefined
    },
    workspaceOf: (sessionId) => whileOn(sessionId)?.workspace,
    recall: async (query) =>
      (await registry.run('recall', query)).flatMap(({ value }) => value).slice(0, query.limit),
    async erase(erasure) {
      await erase(registry, around.dataDir, erasure)
      await parts.keepSeed()
    },
  }
}

/** Provides `ctx.personaState`. */
export function provideService(ctx: Context, parts: Parts): void {
  class Joinable extends Service {
    join(layer: Layer): void {
      // Cordis makes `this.ctx` the caller's context, so the layer leaves when its plugin does.
      parts.registry.join(this.ctx, layer)
      if (layer.jobs && ctx.get('sessionQuery')) parts.background.wake()
    }
  }
  Object.assign(new Joinable(ctx, 'personaState'), facade(parts))
}
