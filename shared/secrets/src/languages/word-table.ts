/** How one language states a secret. Patterns are matched without regard to case. */
export interface SecretWords {
  /** Nouns for something that a person makes up, so any value may be one. */
  readonly password: RegExp
  /** Nouns for something that a machine makes up. */
  readonly token: RegExp
  /** Nouns that more often mean something harmless. */
  readonly key: RegExp
  /** Nouns for a user name and a password together. */
  readonly login: RegExp
  /** Besides a slash or a colon, what stands between those two. */
  readonly pair: RegExp
  /** What follows those two when they come first. */
  readonly toLogIn: RegExp
  /** What stands between the noun and its value. */
  readonly link: RegExp
  /** The same, when the value comes first. */
  readonly naming: RegExp
  /** What follows a value at the end of its clause. */
  readonly close: RegExp
  /** What follows a number that is a length, not a value. */
  readonly unit: RegExp
  /** A password made of the language's own words. */
  readonly phrase?: RegExp
  /** Words that describe a password rather than give it. */
  readonly description?: RegExp
  /** Words that probably do, by their ending. */
  readonly participle?: RegExp
  /** What stands before the noun when the password is the speaker's own. */
  readonly ownPassword?: RegExp
}
