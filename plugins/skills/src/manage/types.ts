// The actions' inputs and outputs, which the page shares with the host half.
import type { History, Version } from '../store/history.ts'
import type { LastStudy } from '../store/recent-work.ts'
import type { Scope, SkillId, SkillState } from '../store/skill.ts'

export interface DiffLine {
  readonly sign: '+' | '-' | ' '
  readonly text: string
}

export interface VersionView extends Omit<Version, 'text'> {
  readonly diff: readonly DiffLine[]
}

export interface SkillSummary extends SkillId {
  readonly description: string
  readonly state: SkillState
  readonly learned: boolean
  /** The number of the version in use. */
  readonly version: number | undefined
  readonly uses: History['uses']
  readonly unused: boolean
  /** Another skill of the same name is served in its place. */
  readonly shadowed: boolean
  readonly problem: string | undefined
  readonly proposal: VersionView | undefined
}

/** What is shown under one reply. A skill without a proposal has been accepted. */
export type SkillNote = readonly Pick<SkillSummary, keyof SkillId | 'description' | 'version' | 'proposal'>[]

export interface SkillDetail extends SkillSummary {
  readonly folder: string
  readonly text: string | undefined
  /** Newest first. */
  readonly versions: readonly VersionView[]
}

export interface Overview {
  readonly skills: readonly SkillSummary[]
  readonly workspaces: readonly string[]
  readonly lastStudy: LastStudy | undefined
  readonly maxSkills: number
  /** dsh has its skill service. */
  readonly served: boolean
}

export interface SkillActions {
  'skills.list': [object, Overview]
  'skills.show': [SkillId, SkillDetail]
  'skills.accept': [SkillId & { version?: number }, Changed]
  'skills.reject': [SkillId & { version?: number }, Changed]
  'skills.enable': [SkillId, Changed]
  'skills.disable': [SkillId, Changed]
  'skills.rollback': [SkillId & { version?: number }, Changed]
  'skills.edit': [SkillId & { text: string; original: string }, Changed]
  'skills.scope': [SkillId & { to: Scope }, Changed]
  'skills.merge': [SkillId & { absorbed: string }, Changed]
  'skills.delete': [SkillId, Changed]
  'skills.export': [SkillId & { into?: string; force?: boolean }, string]
}

/** What a change answers with. It holds none of the skill's text, so discreet mode need not refuse it. */
export interface Changed extends SkillId {
  readonly version: number | undefined
}
