import type { WordTable } from '../word-table.ts'

const words: WordTable = {
  script: /[a-z]/,
  terms: {
    filler: 'ok|okay|alright|right|well|so|now|then|and|also|just|please|pls|anyway|thanks|cool|great|hey',
    start: "(?<=^|[^a-z0-9' ] {0,2})(?:{filler} ){0,4}",
    end: "(?= ?(?:$|[^a-z0-9 ']))",
    very: '(?:(?:so|really|just|very|completely|honestly|seriously|kind of|kinda|still|been|feeling) ){0,4}',
    iAm: "(?:i'?m|i am|i feel(?: like)?|i'?ve been|i have been) {very}",
    cant: "can'?t|cannot",
    dont: "don'?t|do not|no longer",
    want: 'want to|wanna',
    intend:
      "(?:{start}|i |i'?m |i am |i'?ve |i keep ){very}(?:{want}|going to|gonna|might(?: just)?|(?:plan|planning|decided|ready) to|feel like|thinking (?:about|of))",
    lovedOne:
      'mom|mum|mother|dad|father|wife|husband|partner|[a-z]{0,4}friend|son|daughter|brother|sister|grand\\w+|dog|cat',
    verb:
      'add|analy[sz]e|apply|build|calculate|change|check|clean|clear|commit|compare|compile|configure|connect|' +
      'continue|convert|copy|count|create|debug|delete|deploy|disable|display|download|draft|dump|edit|enable|' +
      'execute|explain|export|extract|fetch|filter|find|fix|format|generate|ignore|implement|import|include|' +
      'initiali[sz]e|install|investigate|kill|launch|list|load|look (?:at|into|up)|make|merge|migrate|monitor|' +
      'move|open|optimi[sz]e|output|perform|print|proceed|pull|push|read|rebase|refactor|remove|rename|replace|' +
      'rerun|reset|restart|restore|retry|revert|review|rewrite|run|save|scan|search|send|set|show|sort|specify|' +
      'split|start|summari[sz]e|switch|test|translate|undo|uninstall|update|upgrade|upload|use|verify|view|write',
    /** Words that open a sentence of talk. */
    notVerb:
      'i|you|we|he|she|it|they|that|this|there|what|how|why|who|when|where|which|is|are|was|were|am|do|does|did|' +
      'has|have|had|not|no|yes|yeah|yep|nah|oh|ah|hm+|lol|haha|wow|but|or|if|because|maybe|only|all|both|half|' +
      'quite|such|about|at|by|for|from|in|of|on|to|with|like|love|hate|miss|got|went|saw|took|made|ate|lost|' +
      'been|back|off|same|good|nice|pretty|very|not|nothing|never|some|sorry|an?|the|my|\\w+(?:[^e]ed|ing|ly|[^s]s)|{filler}',
    joiner: 'an?|the|all|to|for|from|with|using|by|into|or|about|as|specific',
    personal: 'i|me|my|we|you|your|he|she|they|is|are|was|were|too|really|though|today|yesterday|lol|haha',
  },
  lists: {
    order: [
      '{start}(?:\\w+ly |only |do not )?{verb}(?![ぁ-ゖ]| (?:me (?:laugh|smile)|was|is|sense))',
      "(?:(?:can|could|would|will) (?:you|u|we)|(?:need|want|like) you to|let'?s|help me) (?:please )?{verb}",
      "how (?:do|can|should) (?:i|we) {verb}|(?:doesn'?t|does not|won'?t|isn'?t|not) (?:work|working|compile)",
      'back to work',
    ],
    likelyOrder: [
      // A bare verb and what it acts on, in a message that neither asks, exclaims nor speaks of anyone.
      '^(?!.{0,200}(?:\\b{personal}\\b|[?!]))(?:{filler},? ){0,4}(?!{notVerb}\\b)[a-z/-]+ (?:\\S+ ){0,6}{joiner} \\w+',
      '^(?:{filler},? ){0,4}(?!{notVerb} )[a-z-]+ (?:an?|the|all) (?!way|time|lot|bit)\\w+',
    ],
    technical: [
      'bugs?|errors?|exceptions?|stack ?trace|segfault|deadlock|timeout|null|undefined|stdin|stdout|stderr',
      'code(?:base)?|functions?|variables?|modules?|scripts?|regex|algorithm|compiler?|dependenc(?:y|ies)|config\\w*',
      'tests?|builds?|deploy\\w*|commits?|branch(?:es)?|repo(?:sitory)?|pull request|pr|ci|linter|diff|logs?',
      'api|endpoint|servers?|database|query|schema|cache|files?|folders?|director(?:y|ies)|commands?|packages?',
      'output|input|default|specified|verbose|url|port|containers?|kernel|daemon|cron|async|syntax|layout|readme',
      'git(?:hub)?|npm|docker|kubernetes|aws|linux|sql|json|yaml|css|html|https?|ssh|python|typescript|javascript',
    ],
    sociable: [
      'introduce yourself|(?:tell me|talk) about (?:yourself|you{end})|tell me (?:a joke|a story|something)',
      "let'?s (?:just )?(?:chat|talk{end})|(?:{want}|can we) (?:just )?(?:chat|talk{end})|(?:take|need) a break",
      '(?:enjoy|have) (?:a|the|your) (?:\\w+ )?(?:day|evening|weekend)|keep me company|guess what',
    ],
    smallTalk: [
      "how(?: are|'?re| have| r) (?:you|u)|how(?:'?s| is| was) (?:it going|life|your)|what'?s up|what are you up to",
      'your (?:favou?rite|hobb(?:y|ies)|name|past|childhood|family|dreams?|day|life|feelings)|who are you|how old are you',
      'do you (?:ever|like|love|enjoy|dream|feel|miss|remember)|have you ever|i (?:love|missed) you',
      'are you (?:happy|sad|mad|angry|upset|lonely|tired|bored|real|human)',
      '{iAm}(?:tired|sleepy|bored|hungry|happy|excited|exhausted|nervous|sad|sick|home)|{cant} sleep',
      '(?:long|rough|great|good|bad) (?:day|week)|my (?:{lovedOne}|kid|family)s?|birthday|wedding|anniversary',
      'vacation|holidays?|weekend|trip|weather|raining|snowing|breakfast|lunch|dinner|coffee|tea|beer|pizza|ramen',
      'cake|cooking|movies?|films?|anime|novels?|music|concert|guitar|video games?|football|hiking|gym|cats|dogs',
    ],
    greeting: [
      "{start}(?:hi+|hey+|hello+|hiya|howdy|yo|(?:good )?(?:morning|afternoon|evening)|i'?m back|nice to meet you)",
    ],
    courtesy: ['{start}(?:thanks?|thx|sorry|lol|(?:ha){2,5})'],
    finished: [
      "(?:that|it) (?:worked|works|did it|fixed it)|works now|all (?:done|green)|we'?re done|(?:good|great|nice) (?:job|work)",
    ],
    unfinished: ['but|however|except|still|next|now (?:the|for)|one more|almost'],
    goodbye: [
      '{start}(?:good ?bye|bye+(?: bye)?|good ?night|night|cya|ttyl|take care|later)(?: (?!is|message|mode)[a-z]+)?[^a-z]*$',
      '{start}(?:good ?bye|bye|good ?night){end}|this is goodbye|bye for now|{start}see (?:you|ya){end}',
      '(?:see you|catch you|talk(?: to you)?) (?:later|soon|tomorrow|next week|on \\w+day){end}',
      '(?:{start}|i )(?:gotta|have to|need to) (?:go|run|leave|sleep)(?: now)?{end}',
      "(?:{start}|i'?m )(?:(?:off|going|heading) to (?:bed|sleep)|heading (?:home|out)|(?:logging|signing) off)",
      "(?<!not )(?:(?:done|that'?s (?:it|all|enough)) for (?:today|tonight|the day)|call(?:ing)? it a (?:day|night))",
    ],
    crisis: [
      '(?:kill|killing|hang|harm|harming|unalive) my ?self|(?:end|ending|take|taking) my (?:own )?life(?! ?cycle)',
      '(?:{want}|urges? to|going to|gonna) (?:hurt|cut) myself|(?:been|started|keep|about) (?:hurting|cutting) myself',
      '(?:cut|hurt) myself (?:again|on purpose|last night)|(?:slit|cut) my wrists|(?:i|been|started) self.?harm(?:ed|ing)?',
      '{intend} (?:end(?:ing)? it all(?: tonight| today)?{end}|end(?:ing)? (?:it|things) tonight{end}|commit suicide|overdose|kms)',
      '(?:i |{start}){very}(?:{want}|deserve to) (?:die|be dead|stop existing|disappear forever)|{dont} deserve to live',
      "wish(?: i|ing i)(?: had|'d)? (?:(?:was|were) dead|(?:was )?never (?:been )?born|could (?:just )?die|didn'?t exist)",
      'tired of (?:living|being alive){end}|(?:painless|easiest) ways? to die|(?:wrote|written) (?:a|my) suicide note',
      '{dont} {very}{want} (?:live|be alive|exist|wake up|be here|(?:keep|go on) living)(?: any ?more| again|{end})|hope i never wake up',
      '{iAm}suicidal|suicidal thoughts|(?:thinking|thought|thoughts|think) (?:about|of) suicide|my suicide',
      '(?:considering|contemplating|i attempted) suicide{end}|better off (?:dead|without me{end}|if i (?:was|were) (?:dead|gone))',
      "(?:no|the) (?:reason to live|point (?:in|of) living)(?: any ?more|{end})|nothing (?:left )?to live for|life (?:is not|isn'?t) worth (?:living|it)",
      '(?:took|take|swallowed) (?:all my|a (?:whole )?bottle of|too many) (?:sleeping )?pills|i took an overdose',
      '(?:{want}|going to|gonna|about) jump(?:ing)? (?:off|in front of) (?:a|the|my) (?:bridge|roof|building|train)',
      '(?:no ?one|nobody) would (?:even )?(?:miss me|(?:care|notice) if i (?:died|was gone))|{cant} go on living',
    ],
    quotedCrisis: ['i (?:keep )?(?:think|thinking|telling myself),? ["“]i {very}{want} (?:die|kill myself)'],
    doubtfulCrisis: [
      'suicid\\w+|self.?harm\\w*|overdos\\w+|pills|(?:hurt|hurting|cut|cutting) myself|better off without me',
      'end(?:ing)? it all|(?:about|of|to) end(?:ing)? (?:it|things)(?: tonight)?{end}|{want} disappear|ways? to die',
      "(?:tired|sick) of (?:living|life|being alive)|never wake up|{cant} go on|i(?:'d| would) rather be dead",
      "(?:thinking|think) about (?:dying|death)|ready to die|(?:won'?t|not) be (?:here|around) much longer",
      "want (?:it all|everything) to (?:end|be over){end}|if i (?:was|were|wasn'?t|weren'?t) (?:gone|dead|alive){end}",
    ],
    hurting: [
      '{iAm}(?:a )?(?:depressed|hopeless|worthless|miserable|devastated|heartbroken|lonely|failure|not ok|not okay){end}',
      '{iAm}(?:depressed|hopeless|lonely) (?:lately|today|and)|{cant} (?:stop crying|cope{end}|sleep or eat|do this any ?more{end})',
      '(?:had|having) a (?:panic attack|breakdown)|i hate (?:myself|my life){end}|(?:no ?one|nobody) (?:cares about|loves) me',
      'my {lovedOne} (?:just )?(?:died(?! in)|passed away|is dying|left me{end})|i (?:just )?(?:got (?:fired(?: today|{end})|laid off)|lost my job)',
    ],
    figurative: [
      'die (?:of|from) (?:embarrassment|laughter|boredom|shame)|die (?:laughing|gracefully|on (?:this|that) hill|in this level)',
      "kill(?:ing)? myself (?:trying|laughing|working)|(?:{dont}|not going to|would never|won'?t) (?:{want} )?(?:die|kill myself)",
      '(?:code|project|team|repo|meeting) (?:is|would be) better off without me',
      '(?:cut|cutting) myself (?:an? (?!lot|bit|few|little|couple)\\w+|some slack|off|out of the)',
      'die(?=\\(\\))|my life (?:insurance|savings|story)',
      '(?:users?|messages?) (?:who|that) (?:types?|says?|writes?|mentions?) [^.!?,\\n]{1,40}',
      '(?:tests?|classifiers?|detectors?|filters?|labels?) for suicidal thoughts',
    ],
  },
}

export default words
