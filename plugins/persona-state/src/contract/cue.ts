/**
 * One line that the model is told with the turn. It is sent only when the visible history does not already
 * hold the same text under the same key, so offer it on every turn in which it applies.
 */
export interface Cue {
  /**
   * Short, as the model reads it: letters, digits and `_.:-`. A later cue replaces an earlier one of its key.
   * Under a key that starts with `rule:`, and only there, the model is told to obey the `quote`.
   */
  readonly key: string
  /** An instruction in short English. Users' or stored text belongs in `quote`. */
  readonly text: string
  /** Stored text, appended as a quoted string that cannot close its frame. */
  readonly quote?: string
  /** From 0 to 100; the budget goes to the highest first. 90 and above are the service's own. */
  readonly priority: number
  /** It describes a lasting state. Once it is no longer offered, the service withdraws it in words. */
  readonly standing?: boolean
  /** Withheld from a stranger, in discreet mode and at coldness 4. */
  readonly personal?: boolean
  /** An unprompted remark: at most one a turn, and none mid-task, in distress or on a goodbye. */
  readonly remark?: boolean
  /** A remark that may also come with a task. The model is then told to keep it for when the task is done. */
  readonly afterTask?: boolean
  /** Part of what she is told once at the head of a session. Its layer keeps its size in bounds, not `cueTokens`. */
  readonly briefing?: boolean
  /**
   * An id, such as `anniversary:2027-03-01`, under which it is said once across sessions and processes.
   * It is spent only when its message is logged. An id that names the day makes a daily cap.
   */
  readonly once?: string
}
