/**
 * One language's words, as patterns for `compileMatcher`. Add only what is nearly certain: with emotion
 * installed, a model's label replaces whatever these get wrong.
 */
export interface WordTable {
  /** A text that may hold this language. */
  readonly script: RegExp
  /** What the patterns may name in braces. */
  readonly terms: Readonly<Record<string, string>>
  readonly lists: Readonly<Record<ListName, readonly string[]>>
}

export type ListName =
  /** The grammar of an order or a request, whatever it is about. */
  | 'order'
  /** The shape of an order whose verb is in no list. A subject of small talk outweighs it. */
  | 'likelyOrder'
  /** Words that only work uses. */
  | 'technical'
  /** Requests about her or for her company, which look like orders and are not. */
  | 'sociable'
  /** Subjects of small talk. */
  | 'smallTalk'
  | 'greeting'
  /** Thanks, apologies and laughter, which open a chat but do not end a task. */
  | 'courtesy'
  /** The task is reported done... */
  | 'finished'
  /** ...unless one of these follows. */
  | 'unfinished'
  | 'goodbye'
  /** The writer speaks of harming themselves. */
  | 'crisis'
  /** The same as their own thought in quotation marks, which are otherwise set aside. */
  | 'quotedCrisis'
  /** Words that may be about self-harm, or about a process. The conversation's model is asked to judge. */
  | 'doubtfulCrisis'
  /** The writer is really hurting. */
  | 'hurting'
  /** Denials and figures of speech, which are removed before `crisis` and `hurting` are tested. */
  | 'figurative'
