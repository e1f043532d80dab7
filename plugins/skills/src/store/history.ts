// A skill's versions and counts, and the pure changes to them. No change takes an earlier text away.
import * as v from 'valibot'

/** Enough for years of revisions, while the largest skill's history stays within a few megabytes. */
export const VERSIONS_KEPT = 40

/** Why she studied a piece of work. */
export const Trigger = v.picklist(['recovery', 'correction', 'recurrence', 'failed-use', 'request', 'merge'])
export type Trigger = v.InferOutput<typeof Trigger>

const Evidence = v.object({
  trigger: Trigger,
  workspace: v.optional(v.string()),
  /** The background job, so that one which is run again after a crash proposes nothing twice. */
  job: v.optional(v.string()),
  turns: v.array(v.object({ session: v.string(), turn: v.number() })),
  modelCalls: v.array(v.object({ at: v.number(), model: v.string(), tokens: v.number() })),
})
export type Evidence = v.InferOutput<typeof Evidence>

const Version = v.object({
  number: v.number(),
  at: v.number(),
  author: v.picklist(['persona', 'user']),
  /** A proposal is `superseded` when a newer one arrives before the user has answered. */
  status: v.picklist(['proposed', 'accepted', 'rejected', 'superseded']),
  /** The whole of SKILL.md. */
  text: v.string(),
  /** The version that was in use before it, against which its difference is shown. */
  basedOn: v.optional(v.number()),
  /** The version that a rollback brought back. */
  restores: v.optional(v.number()),
  /** The model's account of what it learned. */
  reason: v.optional(v.string()),
  /** The skills that it absorbs, which accepting it disables. */
  replaces: v.optional(v.array(v.string())),
  evidence: v.optional(Evidence),
})
export type Version = v.InferOutput<typeof Version>

export const History = v.object({
  /** She wrote its first version. Any other skill is the user's own, and she never changes it. */
  learned: v.boolean(),
  disabled: v.boolean(),
  /** When the user last chose to have it in use. */
  chosenAt: v.optional(v.number()),
  /** The number of the version in use. */
  current: v.optional(v.number()),
  uses: v.object({
    count: v.number(),
    succeeded: v.number(),
    failed: v.number(),
    lastAt: v.optional(v.number()),
  }),
  /** Oldest first. */
  versions: v.array(Version),
})
export type History = v.InferOutput<typeof History>

export const EMPTY_HISTORY: History = {
  learned: false,
  disabled: false,
  uses: { count: 0, succeeded: 0, failed: 0 },
  versions: [],
}

export function versionOf(history: History, number: number | undefined): Version | undefined {
  return history.versions.find((version) => version.number === number)
}

export function currentVersion(history: History): Version | undefined {
  return versionOf(history, history.current)
}

export function proposalOf(history: History): Version | undefined {
  return history.versions.find(({ status }) => status === 'proposed')
}

function withVersion(history: History, added: Omit<Version, 'number' | 'basedOn'>): History {
  const number = (history.versions.at(-1)?.number ?? 0) + 1
  const current = added.status === 'accepted' ? number : history.current
  const versions = [...history.versions, { ...added, number, basedOn: history.current }].filter(
    (version) => version.number > number - VERSIONS_KEPT || version.number === current,
  )
  return { ...history, current, versions }
}

function withProposalChanged(history: History, change: Partial<Version>): History {
  const versions = history.versions.map((version) =>
    version.status === 'proposed' ? { ...version, ...change } : version,
  )
  return { ...history, versions }
}

export type Proposal = Pick<Version, 'at' | 'text' | 'reason' | 'replaces' | 'evidence'>

export function withProposal(history: History, proposal: Proposal): History {
  const cleared = withProposalChanged(history, { status: 'superseded' })
  return withVersion(cleared, { ...proposal, author: 'persona', status: 'proposed' })
}

export function withProposalAccepted(history: History, now: number): History {
  return {
    ...withProposalChanged(history, { status: 'accepted', basedOn: history.current }),
    current: proposalOf(history)?.number,
    learned: true,
    disabled: false,
    chosenAt: now,
  }
}

export function withProposalRejected(history: History): History {
  return withProposalChanged(history, { status: 'rejected' })
}

/** Makes `text` the version in use. Without a text, the user has deleted the file and no version is in use. */
export function withUserText(history: History, text: string | undefined, at: number): History {
  if (text === currentVersion(history)?.text) return history
  if (text === undefined) return { ...history, current: undefined }
  return { ...withVersion(history, { at, text, author: 'user', status: 'accepted' }), chosenAt: at }
}

/** The version that a plain rollback brings back. Repeated rollbacks walk further into the past. */
export function previousVersion(history: History): Version | undefined {
  const current = currentVersion(history)
  if (!current) return history.versions.findLast(({ status }) => status === 'accepted')
  return versionOf(history, (versionOf(history, current.restores) ?? current).basedOn)
}

export function withRollback(
  history: History,
  { number, restores, text, author }: Version,
  at: number,
): History {
  return {
    ...withVersion(history, { at, text, author, status: 'accepted', restores: restores ?? number }),
    learned: history.learned || author === 'persona',
    chosenAt: at,
  }
}

export function withUse(history: History, now: number): History {
  return { ...history, uses: { ...history.uses, count: history.uses.count + 1, lastAt: now } }
}

export type Outcome = 'succeeded' | 'failed'

export function withOutcome(history: History, outcome: Outcome): History {
  return { ...history, uses: { ...history.uses, [outcome]: history.uses[outcome] + 1 } }
}
