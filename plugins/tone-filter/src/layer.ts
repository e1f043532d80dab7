// The layer's hooks. The rewriting itself wraps the model's stream, in stream/reply.ts.

import type { Layer, SettledTurn } from 'dsh-persona-core-state'
import { toneActions } from './actions.ts'
import { correctionsToLearn, LAYER_NAME, mayLearnRules, mayLog, type ToneContext } from './context.ts'
import { acknowledgementCues, learnedCues, REMINDER_KEY, reminderCues } from './cues.ts'
import { nextDraft } from './drafts.ts'
import { scoreReply } from './drift/score.ts'
import { toneMessages } from './languages/tone-messages.ts'
import { COMPLAINT_JOB, complaintJob, enqueueComplaint } from './learning/complaint.ts'
import { findCorrections, NO_CORRECTIONS } from './learning/corrections.ts'
import { takeLabels } from './learning/labelled.ts'
import { learn } from './learning/learned.ts'
import { annotateReplies } from './reply-notes.ts'
import { isDictionaryLoaded } from './rules/japanese/morphology.ts'
import { voicesForTurn } from './voices.ts'

export function toneLayer(context: ToneContext): Layer {
  const { state, config, sessions, logs } = context
  return {
    name: LAYER_NAME,

    perceive({ session, turn, message }) {
      const tone = sessions.get(session.id)
      const earlier = tone.turn === turn ? tone.corrections : NO_CORRECTIONS
      const found = config.learn ? findCorrections(message.text) : NO_CORRECTIONS
      tone.corrections = { rules: [...earlier.rules, ...found.rules], vague: earlier.vague || found.vague }
      tone.draft = nextDraft(tone.draft, message.prose)
      if (tone.turn !== turn) tone.erasedDuringTurn = false
      tone.turn = turn
    },

    warmUp({ text }) {
      if (config.learn) findCorrections(text)
      nextDraft(undefined, text)
    },

    compose: (composing) => [
      ...learnedCues(composing),
      ...acknowledgementCues(composing, correctionsToLearn(context, composing)),
      ...(config.drift.enabled ? reminderCues(composing, sessions.get(composing.session.id)) : []),
    ],

    async settle(turn) {
      await Promise.all([scoreTurn(context, turn), learnFrom(context, turn)])
    },

    async relabelled(turns) {
      if (config.learn) for (const turn of turns) await takeLabels(state, turn)
    },

    annotateReplies: (session) => annotateReplies(context, session),

    status: (session) => ({
      modes: config.modes,
      rewrite: config.rewrite.enabled,
      learned: state.persona.current().learned?.length ?? 0,
      changes: logs.changes().length,
      score: (session && sessions.get(session.id).score) ?? null,
    }),

    describeStatus: () =>
      toneMessages().status(state.persona.current().learned?.length ?? 0, logs.changes().length),

    doctor() {
      const { dictionaryLoaded, dictionaryWaiting, modelOn } = toneMessages().doctor
      return {
        notes: [
          isDictionaryLoaded() ? dictionaryLoaded : dictionaryWaiting,
          ...(config.rewrite.enabled ? [modelOn] : []),
        ],
      }
    },

    async erase(erasure) {
      if (erasure.kind === 'everything') sessions.reset()
      sessions.noteErasure()
      await logs.erase(erasure)
    },
    describeErasure: logs.describeErasure,
    moveWorkspace: logs.moveWorkspace,

    commandGroup: 'character',
    actions: toneActions(context),
    jobs: { [COMPLAINT_JOB]: complaintJob(state) },
  }
}

async function scoreTurn(context: ToneContext, turn: SettledTurn): Promise<void> {
  const { config, sessions, logs } = context
  const tone = sessions.get(turn.session.id)
  const scorable = config.drift.enabled && turn.completed && !tone.draft
  const drift = scorable ? scoreReply(tone.unfilteredReply, voicesForTurn(turn)) : undefined
  tone.unfilteredReply = ''
  tone.score = drift?.score ?? tone.score
  tone.drift = drift && drift.score < config.drift.threshold ? drift : undefined
  tone.reminderBackoff.afterTurn({
    reminded: turn.sent.includes(REMINDER_KEY),
    drifted: tone.drift !== undefined,
  })
  if (drift && mayLog(context, turn)) await logs.addScore(turn, drift.score)
}

async function learnFrom(context: ToneContext, turn: SettledTurn): Promise<void> {
  const { state, sessions } = context
  const tone = sessions.get(turn.session.id)
  const { rules, vague } = correctionsToLearn(context, turn)
  const { lastSettled } = tone
  tone.lastSettled = { turn: turn.turn, wasHerOwnReply: !tone.draft && mayLearnRules(context, turn) }
  if (rules.length > 0) await learn(state.persona, rules, turn.now)
  // A gap since the last settled turn is one in which she was off.
  const followsHerOwnReply = lastSettled
    ? lastSettled.wasHerOwnReply && lastSettled.turn === turn.turn - 1
    : turn.lastReply !== undefined
  if (vague && followsHerOwnReply) await enqueueComplaint(state, turn)
}
