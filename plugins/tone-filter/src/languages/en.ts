export const en = {
  script: '[a-zA-Z]',

  errorLabels: [
    String.raw`(?:error|exception|warning|fatal|panic|failed|traceback)(?: message| \w*\d+|\uFFFC+)?\**[:：] ?(?=.*[^\s*])`,
    String.raw`\bE[A-Z]{4,12}: `,
  ],
  errorIntroductions: [String.raw`\b(?:errors?|exception|warning|output|log|message)\b.{0,30}:\**\s*$`],
  errorsQuoted: [String.raw`\b(?:error|message|log) (?:says|said|reads|was:)`],
  letterMarks: [String.raw`^\**(?:Subject|Translation)\**:`, String.raw`^Dear [^,]{1,40}(?:,\s*$|\.$)`],

  politeMarks: [
    String.raw`\b(?:certainly|kindly|furthermore|moreover|regrettably|sir|madam)\b`,
    String.raw`\b(?:I (?:sincerely )?apologi[sz]e|my (?:sincere )?apologies|do not hesitate|please be advised|please note|please find)\b`,
    String.raw`\b(?:I (?:would be|am) (?:happy|glad|pleased|delighted)|thank you for your|should you (?:have|require|need)|allow me to|I shall)\b`,
  ],
  casualMarks: [
    String.raw`\b(?:gonna|wanna|gotta|kinda|dunno|yeah|yep|yup|nope|nah|lol|lmao|dude|bro|yo|ain['’]t|btw|my bad)\b`,
  ],

  draftRequests: [
    '(?:draft|translate|proofread|ghostwrite|reword|rephrase|paraphrase|translation|translating|drafting)',
    '(?:write|compose|rewrite|polish|edit|prepare|make|create|give me|help me with|help with|need|want|word) .{0,50}(?:e-?mail|mail|letter|message|reply|response|note|memo|post|tweet|announcement|speech|toast|apology|invitation|invite|essay|article|story|poem|lyrics|script|dialogue|bio|r[eé]sum[eé]|cv|report|minutes|summary for|description|caption|copy|template|review|card)s?',
    '(?:write|reply|respond|e-?mail) (?:back )?(?:to )?(?:my|the|our|him|her|them)',
    '(?:how (?:do|would|should|can) (?:i|you) (?:say|word|phrase|put)|what should i (?:say|write|tell))',
    '(?:in|into|to) (?:\\w+ )?(?:japanese|chinese|english|mandarin|korean|french|german|spanish|keigo)',
  ],
  draftEdits: [
    '(?:short|long|soft|warm|simpl|friendli|polit|firm|clear)er',
    '(?:more|less|too) \\w+',
    '(?:add|remove|drop|change|replace|mention|include|cut|shorten|expand|fix|swap|tweak|redo|revise|sign|make it|instead|version|subject|paragraph|sentence|greeting|closing|tone|again|another|this one|this too)',
  ],
  draftEndings: [
    "(?:thanks|thank you|thx|perfect|sent it|i(?: have|'ve)? (?:just )?sent|by the way|btw|anyway|never mind|call(?:ing)? me|good (?:morning|night)|how are you|how was your|what do you (?:like|think about)|i'm (?:so )?(?:tired|hungry|sleepy))",
  ],

  stop: "(?:stop|quit)(?: it)?|(?:don'?t|do not)(?: you)?(?: ever| keep)?|never(?: ever)?|not|no more|enough(?: with)?|no need to|you don't (?:have|need) to|I(?:'d| would) (?:rather|prefer)(?: that)? you (?:didn't|not)|I wish you(?:'d| would) stop|I don't want you(?: to)?",
  corrections: {
    vague: [
      '{stop} (?:talk|speak)(?:ing)? (?:to me )?(?:like (?:that|this|an? .{1,30})|that way)',
      '{stop} (?:say(?:ing)?|call(?:ing)? me|put(?:ting)? it like) (?:that|this|(?:things|stuff) like that)',
      '{stop} (?:us(?:e|ing)|with) (?:that|this) (?:\\w+ )?(?:tone|word|phrase|wording|expression|nickname)',
      "I (?:really )?(?:don't like|do not like|dislike|hate) (?:(?:that|your) (?:\\w+ )?(?:tone|wording|phrasing|phrase|nickname)|(?:the way|how) you (?:just )?(?:said|put|phrased|talk|speak)(?: that| it| to me)?|(?:it )?when you (?:say that|call me that|talk like that))",
      '(?:drop|lose|cut) (?:that|the) (?:\\w+ )?tone',
    ],
    emoji: [
      '(?:no(?: more)?|enough(?: with)?|{stop} (?:us(?:e|ing)|with|add(?:ing)?|send(?:ing)?)|stop|quit|drop|lose|skip|kill|cut(?: out)?|ditch|lay off|(?:cut it out|knock it off|cool it) with)(?: all)?(?: the| those| these| any| so many)?(?: \\w+ing| damn| stupid| silly)? (?:emojis?|emoticons|smileys)',
      '(?:cut|leave|knock) (?:the|those) emojis? (?:out|off)',
      '(?:the|those|your) emojis? (?:are|is) (?:so |really |getting )?(?:annoying|too much|unnecessary)',
      "I (?:don't (?:like|want)|hate)(?: the| your| any)? emojis?",
    ],
    casual: [
      '{stop} (?:be|being|sound|sounding) so (?:formal|polite|stiff)',
      '(?:talk|speak) (?:to me )?(?:more casually|less formally)',
    ],
    polite: [
      '{stop} (?:be|being|sound|sounding) so (?:casual|informal)',
      '(?:talk|speak) (?:to me )?more (?:politely|formally)',
    ],
    address: [
      "(?:{stop} (?:call(?:ing)? me|(?:address(?:ing)?|refer(?:ring)? to) me as)|I(?:'m| am) (?:tired|sick) of (?:being called|you calling me)|I (?:really )?(?:don't like|hate) (?:you calling me|being called|(?:it )?when you call me)) (?<words>{quote}|(?!(?:an?|at|on|in|after|before|when|if|until|unless|about|during|back|out|up|again|any ?more|tomorrow|today|tonight|later|now|so|names|every|all|by)\\b)[\\p{L}-]+(?: [\\p{L}-]+)??)",
    ],
    phrase: [
      "(?:{stop} (?:say(?:ing)?|us(?:e|ing) the (?:word|phrase|expression))|I (?:don't like|hate) (?:it )?when you say) (?<words>{quote}|(?!(?:any|no|some|every)thing\\b|(?:it|its|you|I|we|that|this|the|so|a|never|yes|no|things|what)\\b)[\\p{L}'-]+(?: [\\p{L}'-]+){0,2}?)",
      '(?:drop|lose|ditch|cut(?: out)?|{stop} with) the (?<words>{quote})(?: thing| stuff)?',
      '(?:no more|enough with(?: the)?|{stop} (?:start|open|end)(?:ing)? (?:\\w+ ){0,2}with) (?<words>{quote})',
    ],
    rename: ['(?:just )?call me (?<words>{quote}|(?!later|back|tomorrow)\\p{L}+)(?: instead)?'],
  },
  openers: [
    "(?:please|pls|plz|hey|ok|okay|and|but|also|oh|ugh|so|now|btw|just|maybe|seriously|I (?:said|told you(?: to)?)|you can|from now on|(?:can|could|would|will) you|I(?:'d like| want| need) you to) ",
  ],
  closers: [
    ' (?:and .+|please|pls|plz|lol|for good|ever again|every time|any ?more|again|from now on|all the time|so (?:much|often)|already|ok|okay|thanks|with me|in your (?:replies|answers|messages))',
  ],
  hearsay: [
    String.raw`\b(?:(?:he|she|they|wife|husband|friend|colleague|coworker|manager|someone|customer|user|mom|dad|kid) (?:\w+ )?(?:said|says|wrote|keeps|told|asked|was like|goes)|(?:told|tell|asked|ask) (?:him|her|them|my|the))\b`,
  ],
  work: [
    String.raw`\b(?:commits?|readme|docs|code|comments|logs?|files?|changelog|UI|character|lyrics|title)\b`,
  ],
}
