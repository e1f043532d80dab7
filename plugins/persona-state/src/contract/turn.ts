import type { Persona, Voice } from '@persona-core/schema'
import type { Language } from '@persona-core/text/languages'

export type Mode = 'work' | 'chat'
export type Coldness = 0 | 1 | 2 | 3 | 4
export type Familiarity = 'usual' | 'unsure' | 'stranger'
/** `low` is really hurting, and `crisis` a sign of self-harm. */
export type Distress = 'none' | 'low' | 'crisis'
/** `doubtful` may be a sign of self-harm. The conversation's model is asked to judge, for that message only. */
export type Alarm = Distress | 'doubtful'

export interface Route {
  readonly provider: string
  readonly model: string
}

/** A conversation with the user. Subagents' sessions never reach a layer's turn hooks. */
export interface Conversation {
  readonly id: string
  /** The project's root: the same for its subfolders and git worktrees. */
  readonly workspace: string
  /** Nothing said here may be written outside the workspace's own scope, or sent to another model. */
  readonly confidential: boolean
}

/** Something that the human typed. */
export interface HumanMessage {
  /** Unique across sessions, and the same in a fork's copy. */
  readonly id: string
  /** The whole text, which may be megabytes long. It is empty when the message holds only an image. */
  readonly text: string
  /** Their own words, without code, logs and quotations, and of bounded length. */
  readonly prose: string
  /** Of `prose`; when that does not tell, of the session's earlier messages. */
  readonly language: Language | undefined
  /** It opens the session. */
  readonly first: boolean
  /** It arrived while she was working on an earlier message. */
  readonly steering: boolean
}

/** One use of a tool, with secrets masked. Long values keep only their two ends. */
export interface ToolCall {
  readonly name: string
  readonly arguments: Readonly<Record<string, unknown>>
  /** False for an error, for a command that exited with one, and for a call that never finished. */
  readonly ok: boolean
  readonly result: string
  /** A program made it, in code mode. The call that ran the program comes after it. */
  readonly nested: boolean
  /** None of it is the user's words, so none of it may instruct her. */
  readonly author: 'outside'
}

/** What is known before any layer has answered. */
export interface Moment {
  readonly session: Conversation
  readonly turn: number
  readonly now: number
  /** The browser's, else the configured one, else the system's. */
  readonly timeZone: string
  readonly persona: Persona
  /** Discreet mode is on. */
  readonly discreet: boolean
  /** When the human last wrote, in any session, before this message. */
  readonly lastTalkAt: number | undefined
  /** Her latest prose in this session, as it was shown. */
  readonly lastReply: string | undefined
  /** Absent in a turn with no human text, and in a preview: then report what stands, and change nothing. */
  readonly message: HumanMessage | undefined
}

/** A human message, with what the service itself has read in it. */
export interface Heard extends Moment, Pick<Perception, 'mode' | 'distress'> {
  readonly message: HumanMessage
}

/**
 * What layers may report from `perceive`. Where two report the same key, the later `order` wins. A layer adds
 * a key of its own by declaration merging, and every layer then finds it in `perception`.
 */
export interface Report {
  readonly familiarity?: Familiarity
  /** How the message treats her. */
  readonly regard?: 'kind' | 'neutral' | 'dismissive' | 'abusive'
  /** The day's baseline mood, from -1 to 1. */
  readonly baseline?: number
}

export interface Perception extends Report {
  readonly familiarity: Familiarity
  readonly regard: NonNullable<Report['regard']>
  readonly baseline: number
  readonly mode: Mode
  /** A task is under way or being asked for. */
  readonly midTask: boolean
  /** Shared by all tabs, and lasting for a while. */
  readonly distress: Distress
  /** What the rules read in this one message. */
  readonly alarm?: Alarm
  readonly goodbye: boolean
}

/**
 * What layers may answer from `appraise`. The highest coldness wins, and any hold holds. A layer adds a key of
 * its own by declaration merging; the later `order` wins it, and every layer then finds it in `appraisal`.
 */
export interface Stance {
  readonly coldness?: Coldness
  readonly hold?: boolean
  /** Replaces the persona's `reply.emoji` for this message, in the voice that every layer sees. */
  readonly emoji?: boolean
}

export interface Appraisal extends Stance {
  /** Always 0 in distress and in discreet mode. */
  readonly coldness: Coldness
  /** An index into the persona's relationship stages. */
  readonly stage: number
  /** From 0 to 1. */
  readonly trust: number
  /** Nothing personal may be learned or grown: discreet mode, or doubt about who is typing. Project facts may. */
  readonly hold: boolean
  /** The user had learning paused at some moment of this turn. */
  readonly paused?: boolean
  /** She speaks neutrally, as at a first meeting: discreet mode, or a stranger. */
  readonly distant: boolean
  /** She is too cold to use the user's name. */
  readonly nameless: boolean
  /** The intimacy gate is open. The service applies it to cues; a tool asks `policy` about its own result. */
  readonly personal: boolean
}

export interface Perceived extends Moment {
  readonly perception: Perception
}

/** Where she stands for one message. */
export interface Situation extends Perceived {
  readonly appraisal: Appraisal
  /** For this mode, stage, language and distance. */
  readonly voice: Voice
}

export interface Composing extends Situation {
  /** The cue keys that the model's visible history holds, each with its latest text. */
  readonly held: Readonly<Record<string, string>>
  /** The history was compacted since she was last cued. */
  readonly compacted: boolean
}

/** A finished turn in which the human wrote, while she was on. Its fields are those of the last message. */
export interface SettledTurn extends Situation {
  readonly message: HumanMessage
  /** One for each human message of the turn, steering included, oldest first. */
  readonly messages: readonly (Situation & { readonly message: HumanMessage })[]
  /** Her final prose as it was shown; empty if there was none. */
  readonly reply: string
  /** It used a tool other than her own. */
  readonly usedTools: boolean
  /** The latest 200, in the order in which they ended. */
  readonly toolCalls: readonly ToolCall[]
  /** It was neither aborted nor failed. */
  readonly completed: boolean
  /** The keys of the cues that were really sent in this turn. */
  readonly sent: readonly string[]
  /** Absent if the turn ended before any model request. */
  readonly route: Route | undefined
}

/** A subagent that is about to start work. */
export interface Delegation extends Pick<Moment, 'now' | 'timeZone' | 'persona'> {
  /** The subagent's own session. */
  readonly session: Conversation
  /** What it was asked to do, in the words of the agent that started it. */
  readonly task: string
}
