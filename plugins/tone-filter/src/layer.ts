import type { Layer, SettledTurn } from 'dsh-persona-core-state'
import { toneActions } from './actions.ts'
import { acknowledgementCues, learnedCues, REMINDER, reminderCues } from './cues.ts'
import { nextDraft } from './drafts.ts'
import { scoreReply } from './drift/score.ts'
import { COMPLAINT_JOB, complaintJob, enqueueComplaint } from './learning/complaint.ts'
import { findCorrections, NO_CORRECTIONS } from './learning/corrections.ts'
import { learn } from './learning/learned.ts'
import { LAYER, lessonsOf, mayKeep, type Parts } from './parts.ts'
import { isDictionaryLoaded } from './rules/japanese/morphology.ts'
import { voicesIn } from './voices.ts'

export function toneLayer(parts: Parts): Layer {
  const { state, config, sessions, record } = parts
  return {
    name: LAYER,

    perceive({ session, turn, message }) {
      const tone = sessions.of(session.id)
      const earlier = tone.turn === turn ? tone.corrections : NO_CORRECTIONS
      const found = config.learn ? findCorrections(message.text) : NO_CORRECTIONS
      tone.corrections = { rules: [...earlier.rules, ...found.rules], vague: earlier.vague || found.vague }
      tone.draft = nextDraft(tone.draft, message.prose)
      tone.turn = turn
    },

    warmUp({ text }) {
      if (config.learn) findCorrections(text)
      nextDraft(undefined, text)
    },

    compose: (composing) => [
      ...learnedCues(composing),
      ...acknowledgementCues(composing, lessonsOf(parts, composing)),
      ...(config.drift.enabled ? reminderCues(composing, sessions.of(composing.session.id)) : []),
    ],

    async settle(turn) {
      await Promise.all([scoreTurn(parts, turn), learnFrom(parts, turn)])
    },

    status: (session) => ({
      modes: config.modes,
      rewrite: config.rewrite.enabled,
      learned: state.persona.current().learned?.length ?? 0,
      changes: record.changes().length,
      score: (session && sessions.of(session.id).score) ?? null,
    }),

    doctor: () => ({
      notes: [
        `The Japanese dictionary is ${isDictionaryLoaded() ? 'loaded' : 'not loaded, and loads when first needed'}.`,
        ...(config.rewrite.enabled
          ? ['Model rewriting is on: short replies wait for a second call, and do not stream.']
          : []),
      ],
    }),

    async erase(erasure) {
      if (erasure.kind === 'everything') sessions.clear()
      await record.erase(erasure)
    },

    actions: toneActions(parts),
    jobs: { [COMPLAINT_JOB]: complaintJob(state) },
  }
}

async function scoreTurn({ config, sessions, record }: Parts, turn: SettledTurn): Promise<void> {
  const tone = sessions.of(turn.session.id)
  const scorable = config.drift.enabled && turn.completed && !tone.draft
  const drift = scorable ? scoreReply(tone.original, voicesIn(turn)) : undefined
  tone.original = ''
  tone.score = drift?.score ?? tone.score
  tone.drift = drift && drift.score < config.drift.threshold ? drift : undefined
  tone.patience.afterTurn({ reminded: turn.sent.includes(REMINDER), drifted: tone.drift !== undefined })
  if (drift && config.record && mayKeep(turn)) await record.addScore(turn.session, drift.score)
}

async function learnFrom(parts: Parts, turn: SettledTurn): Promise<void> {
  const { state, sessions } = parts
  const tone = sessions.of(turn.session.id)
  const { rules, vague } = lessonsOf(parts, turn)
  const { last } = tone
  tone.last = { turn: turn.turn, hers: !tone.draft && mayKeep(turn) }
  if (rules.length > 0) await learn(state.persona, rules, turn.now)
  // A gap since the last settled turn is one in which she was off.
  const followsHers = last ? last.hers && last.turn === turn.turn - 1 : turn.lastReply !== undefined
  if (vague && followsHers) await enqueueComplaint(state, turn)
}
