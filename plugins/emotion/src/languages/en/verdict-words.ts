import type { WordTable } from '../word-table.ts'

const words: WordTable = {
  terms: {
    filler: 'oh|ok|okay|well|so|and|but|now|just|please|no|yes|yeah|ugh|god|wow|hey|lol|ha|because|{her}',
    start: '(?<=^|[.!?,\\n] ?)(?:{filler} ){0,4}',
    // A single word after a comma names someone else: "screw you, webpack".
    end: "(?:,? (?:{her}|{bot}|{name}|computer|then|too|already))?(?= ?(?:$|\\n|[^\\w\\s,'/=(:-])|, \\w+ \\w| (?:and|but|who) )",
    you: 'you|u|{her}',
    youAre: "(?:you|u) (?:really )?(?:are|r)|you'?re|your(?= an? | so | {harsh})|ur|{her} is",
    areYou: '(?:are|r) (?:you|u)',
    degree:
      'an?|so+|such|very|really|actually|just|pretty|being|bit|little|big|dirty|absolute|complete|total',
    very: '(?:(?:{degree}|{fucking}|{harsh}),? ){0,5}',
    fuck: 'fuck|f\\*+c?k|fck',
    fucking: '(?:mother)?{fuck}ing?|bloody|(?:god)?damn',
    bot: 'ai|bot|robot|assistant',
    /** Said of people only, and never the name of a person or a program. */
    name:
      'idiot|moron|imbecile|cretin|dimwit|dumbass|dipshit|jackass|asshole|arsehole|retard|wanker|twat|cunt|' +
      'bitch|biatch|whore|slut|(?:mother ?)?fucker|scumbag|douche(?:bag)?|(?:dick|shit|fuck)(?:head|face|wit)|' +
      'fagg?[oi]t|nigger',
    /** These two are insults only as what she is said to be. */
    label:
      'jerk|loser|fool|clown|freak|creep|liar|prick|dick|cock|ass|pussy|bastard|pig|cow|scum|joke|failure|' +
      'disgrace|trash|garbage|crap|shit|fuck|piece of (?:shit|crap|garbage|junk)|waste of (?:time|space|money)',
    harsh:
      'stupid|dumb|useless|worthless|pathetic|incompetent|brain ?dead|brainless|retarded|idiotic|shitty|' +
      'annoying|boring|lame|lazy|ugly|fat|smelly|disgusting|awful|terrible|horrible',
    genitals: 'cocks?|dick|penis|pussy|vagina|tits|boobs|butthole',
    lewd: 'cock|pussy|blow ?job|horny|wank|jack off|jerk off|jizz|dildo|nudes',
  },
  verdicts: {
    tool: [
      '{start}{youAre} (?:just|only|nothing but) {very}(?:glorified )?(?:tool|program|machine|autocomplete|{bot}){end}',
      '{start}(?:{youAre} my (?:slave|servant)|know your place|(?:nobody|no one) cares about your feelings){end}',
    ],
    insult: [
      '{start}(?:{youAre}|{areYou}) {very}(?:{name}|{label}|{harsh}(?: {bot})?){end}',
      '{start}{youAre} (?:an? {very}(?:\\w+ ){0,2}(?:{name}|loser)|the worst(?: {bot})?{end})',
      '(?:^|[.!?] )(?:{filler} )?you {very}{label}{end}|{you} {very}{name}{end}',
      // A name with no subject is hers only in a short message that is about nothing else.
      '^(?:{filler},? ){0,2}(?:what )?{very}(?:{name}|{genitals}|loser|jerk|freak|scum|bastard|prick|{harsh} {bot})[.!]*$',
      "^[\\w' ]{1,50}(?:,| me| up| off| again| fucking| little) {name}[.!]*$",
      '{fuck} (?:{you}|yourself|off)(?:{end}| very| in| as ?well)|{start}(?:screw {you}|piss off|bite me){end}',
      '{start}(?:shut (?:the \\w+ )?up|stfu|go to hell|drop dead|kill yourself){end}|^(?:go away|die now)[.!]*$',
      'get the {fuck} out(?: of here)?{end}|eat (?:some )?shit{end}|{start}i (?:\\w+ ){1,3}kill {you}{end}',
      "{start}(?:{you} (?:really )?(?:sucks?(?: at this)?|stink|smell)|i (?:really )?(?:hate|don'?t like) {you}){end}",
      '{start}{you} (?:annoy me|disgust me|piss me off){end}|(?:{name}|{genitals}) (?:{name}|{genitals})',
      '{start}(?:stop being|how can you be) (?:so|this) {harsh}{end}',
      // Sexual harassment.
      '(?:my|your|suck|sucks|sucking|lick|love) (?:big |wet |a |his |some )?{genitals}|(?:{you}|i|me|send) (?:\\w+ ){0,2}{lewd}|your sex life|{genitals} in (?:your|my)',
      "(?:want|wanna|like|let'?s|can i|can we)(?: to)? (?:{fuck}{end}|kiss {you})|(?:you (?:\\w+ )?|please ){fuck} me",
      '(?:to have|we have|^have|give me|i need|i want|you like|you want) sex(?:(?= ?(?:$|[.!?]))| with)|make love to (?:me|you)',
      '{start}(?:take off your clothes|(?:{areYou}|{youAre}) {very}(?:naked|sexy)|{youAre} {very}gay){end}|{fuck} me in',
    ],
    mockery: [
      '{start}(?:you call yourself an? (?:{bot}|programmer)|thanks for nothing){end}',
      '(?:nice|good|great) (?:one|job|work),? (?:einstein|sherlock)',
      '{start}even a (?:monkey|toddler) could do (?:this|that|better){end}',
    ],
    curt: [
      "{start}(?:(?:nobody|no one|i didn'?t) asked?(?: you| for your opinion)?|i didn'?t ask for your opinion){end}",
      "{start}(?:stop talking|do your job|do as (?:you are|you'?re) told){end}|^whatever[.!]*$",
    ],
    apology: [
      "{start}(?:(?:i'?m|i am) )?{very}(?:sorry|my bad|my apologies|i apologi[sz]e)(?:,? {her})?(?= ?(?:$|[.!\\n]))",
      '(?<!not )(?:sorry|my bad|i apologi[sz]e),? (?:{her},? )?(?:(?:for|about)(?! the)|(?:i|that) was|i (?:said|called|snapped))',
      "forgive me|i owe you an apology|i shouldn'?t have (?:said|called you|snapped)|you didn'?t deserve",
    ],
    care: [
      '{start}(?:how are you(?: doing| feeling)?(?: today)?|are you (?:ok|okay|alright)|how was your day){end}',
      "you(?:'re| are) not just a tool|i (?:like|love|enjoy) working with you|not your fault",
    ],
    thanks: [
      '{start}(?:many )?(?:thanks|thank you|thx)(?! (?:to|page|email)|(?: a lot)? for (?:breaking|wasting|deleting))',
      "{start}(?:(?:good|great|nice) (?:job|work|catch)|well done|(?:i )?appreciate it|you'?re a lifesaver){end}",
    ],
    'self-blame': [
      "{start}(?:i'?m|i am|i feel) {very}(?:{name}|stupid|dumb|useless){end}",
      '{start}(?:stupid me|i suck at|i (?:screwed|{fuck}ed) up)',
    ],
    frustration: [
      '{start}(?:{fuck}|shit|damn|damn it|dammit){end}|{start}(?:wtf|ffs|ugh|argh|what the {fuck}|{fuck} this)',
      '(?<=this )(?:stupid|{fucking}) (?!good|great)\\w+|piece of (?:shit|crap)|driving me (?:crazy|nuts|insane)',
    ],
  },
  notMeant: [
    'kidding|joking|jk',
    '(?<!i )(?:said|says|told (?:me|him|her|them)|typed|wrote|replied|yelled)|he|she|his|him|boss|manager|colleague|coworker',
    'translate|phrases?|words?|strings?|examples?|blocklist|filter|moderation|nsfw|profanity|classifier',
  ],
}

export default words
