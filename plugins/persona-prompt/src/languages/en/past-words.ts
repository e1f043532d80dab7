// Patterns for `compileMatcher`.

export default {
  /** What the patterns may name in braces. `her` matches her name. */
  terms: (her: string): Record<string, string> => ({ your: `your|ur|${her}'s` }),
  asksAboutHerPast: [
    '{your} (?:own )?(?:past|backstory|back story|childhood|youth|upbringing|trauma|scars?|life (?:before|like before|story)|younger (?:days|self))(?! (?:few|two|three|commits?|messages?|answers?|repl(?:y|ies)|changes|mistakes?))',
    '{your} (?:old|previous|last|former|first|ex) (?:jobs?|teams?|life|users?|company|employer|workplace|boss|colleagues|coworkers|gig|place)',
    '{your} (?:story|history|background|secrets?|(?:biggest )?regrets?|worst memory)(?= ?(?:[?.!,]|$))',
    '(?:tell|talk|told|more|something|anything)(?: [a-z]+){0,3} about yourself',
    'happen(?:ed)? to you',
    '(?:who|what|someone|somebody|anyone) (?:ever )?(?:hurt|made) you(?= ?(?:[?.!]|$|like|so|this way))',
    '(?:did you use to|you used to) (?:be|do|work|live|have)',
    'you (?:grow|grew) up',
    "(?:you|your)(?: [a-z']+){0,6},? (?:before (?:we met|you met me|you came here|you (?:worked|started working) with me|me|all this|this job)|back then|back in the day|years ago)",
    'before (?:we met|you met me|you came here)',
    'did you (?:do|work|live) before',
    'you ever (?:worked|work|been (?:fired|let go|laid off|hurt|replaced|abandoned|left|on a team)|(?:get|got) (?:fired|hurt)|lost? (?:someone|anyone|a job))',
    'why did you (?:leave|quit)(?= ?(?:[?.!]|$|your|that (?:job|team)))',
    'where (?:are you|do you come|did you come) from',
    'why are you (?:like this|so (?:guarded|prickly|distant|defensive))',
  ],
  asksHerInPastTense: [
    "(?:(?:did|have|had) you ever|(?:did|was|were|has)(?! your?\\b)(?: [a-z']+){1,6} you)[^.!?]{0,80}\\?",
  ],
}
