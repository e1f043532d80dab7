import type { Context } from '@deepseek-ai/cordis'
import * as v from 'valibot'
import { dataActions } from './data/index.ts'
import { changeActions } from './editing/changes.ts'
import { draftActions } from './editing/drafts.ts'
import { snapshotActions } from './editing/snapshots.ts'
import { createImport } from './import/index.ts'
import { editingMessages } from './languages/editing-messages.ts'
import { createProposals } from './proposals/pending.ts'
import { annotateReplies } from './proposals/reply-notes.ts'
import { personaUpdateTool, TOOL } from './proposals/tool.ts'
import { createReplyStyle } from './reply-style.ts'
import { rowsAction } from './rows.ts'
import { createSetup } from './setup/index.ts'

export const name = 'persona-core-settings'
export const inject = ['personaState', 'tools']

export const Config = v.optional(v.object({ tool: v.optional(v.boolean(), true) }), {})

export function apply(ctx: Context, config: v.InferOutput<typeof Config>): void {
  const state = ctx.personaState
  const file = state.persona
  const setup = createSetup(state)
  const proposals = createProposals(state)
  const imports = createImport(state)
  const style = createReplyStyle(state)

  if (config.tool) ctx.tools.register(personaUpdateTool(state, proposals))

  state.join({
    name: 'settings',
    tools: [TOOL],
    appraise: ({ session }) => ({ emoji: style.overrideFor(session).emoji }),
    compose: ({ session }) => style.cues(session),
    annotateReplies: (session) => annotateReplies(proposals.list(), session),
    status: (session) => ({ proposals: proposals.count(), replyStyle: style.overrideFor(session) }),
    describeStatus: (session) =>
      [proposals.count() > 0 && editingMessages().waiting(proposals.count()), style.describe(session)]
        .filter(Boolean)
        .join(' '),
    async erase(erasure) {
      if (erasure.kind === 'everything') setup.clear()
      await Promise.all([proposals.erase(erasure), style.erase(erasure)])
    },
    describeErasure: proposals.describeErasure,
    async moveWorkspace(move) {
      await Promise.all([proposals.moveWorkspace(move), style.moveWorkspace(move)])
    },
    importers: imports.importers,
    commandGroup: 'character',
    actions: [
      ...setup.actions,
      imports.preview,
      ...draftActions(file),
      ...changeActions(state),
      ...snapshotActions(state),
      ...proposals.actions,
      ...style.actions,
      ...dataActions(state),
      rowsAction(ctx),
    ],
  })
}
