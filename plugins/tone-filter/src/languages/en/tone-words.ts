import type { Words } from '../word-table.ts'

const words: Words = {
  script: '[a-zA-Z]',

  errorLabels: [
    String.raw`(?:error|exception|warning|fatal|panic|failed|traceback)(?: message| \w*\d+|\uFFFC+)?\**[:：] ?(?=.*[^\s*])`,
    String.raw`\bE[A-Z]{4,12}: `,
  ],
  errorIntroductions: [String.raw`\b(?:errors?|exception|warning|output|log|message)\b.{0,30}:\**\s*$`],
  errorsQuoted: [String.raw`\b(?:error|message|log) (?:says|said|reads|was:)`],
  letterMarks: [String.raw`^\**(?:Subject|Translation)\**:`, String.raw`^Dear [^,]{1,40}(?:,\s*$|\.$)`],

  beforeNeededEmoji: [
    String.raw`\b(?:an?|the|your|my|with|of|as|than|by|from|into|and|or|is|are|was|were|be|I|we)`,
    String.raw`\b(?:click|press|tap|hit|use|add|see|shows?|means?|gets?|got|rated?|need|want|love|like)`,
  ],
  afterNeededEmoji: ['is|are|means|marks|shows|indicates|icon|button|emoji|symbol|sign|reaction|out of'],
  // Any capital would not do: "Deployed with 🐳 Docker" is one sentence.
  sentenceBreak: {
    before: String.raw`[A-Za-z\d](?<!\b(?:[Aa]nd|[Bb]ut|[Oo]r|[Ss]o|[Ii]f|[Ww]hen|because|think|[Ww]ell|[Oo]h|[Nn]ow))`,
    after: String.raw`(?:I|You|Your|We|It|They|The|This|That|These|There|Here|My|Let|Please|Just|Now|Next|But|So|If|What|How|Want|Hope|Thanks|Sorry)\b`,
    fullStop: '. ',
  },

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

  stop: "(?:stop|quit)(?: it)?|(?:don'?t|do not|never)(?: ever| keep)?|no more|enough(?: with)?|I'd rather you didn't",
  corrections: {
    vague: [
      '{stop} (?:(?:talk|speak)(?:ing)? (?:to me )?like|say(?:ing)?|call(?:ing)? me) (?:that|this)',
      "I (?:don't like|hate) (?:(?:that|your) (?:tone|wording)|the way you (?:said that|talk))",
    ],
    emoji: [
      '(?:no|{stop}(?: us(?:e|ing)| with)?|drop|lose|skip|cut(?: out)?)(?: the| those)? (?:emojis?|emoticons)',
    ],
    casual: ['{stop} (?:be|being) so (?:formal|polite|stiff)', '(?:talk|speak) (?:to me )?more casually'],
    polite: [
      '{stop} (?:be|being) so (?:casual|informal)',
      '(?:talk|speak) (?:to me )?more (?:politely|formally)',
    ],
    address: [
      "(?:{stop} call(?:ing)? me|I (?:don't like|hate) being called) (?<words>{quote}|(?!(?:an?|at|on|in|after|before|when|if|until|unless|about|during|back|out|up|again|any ?more|tomorrow|today|tonight|later|now|so|names|every|all|by)\\b)[\\p{L}-]+(?: [\\p{L}-]+)??)",
    ],
    phrase: [
      "{stop} (?:say(?:ing)?|us(?:e|ing) the (?:word|phrase)) (?<words>{quote}|(?!(?:any|no|some|every)thing\\b|(?:it|its|you|I|we|that|this|the|so|a|never|yes|no|things|what)\\b)[\\p{L}'-]+(?: [\\p{L}'-]+){0,2}?)",
      '(?:no more|enough with(?: the)?|drop the) (?<words>{quote})',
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

export default words
