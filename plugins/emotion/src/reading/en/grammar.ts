import { any, type Grammar, given, re } from '../grammar.ts'
import {
  epithet,
  harsh,
  instrument,
  intensifier,
  label,
  lewd,
  machine,
  person,
  praise,
  slur,
  swearing,
  thing,
} from './words.ts'

const filler = any`
  oh, ok(?:ay)?, well, so, and, but, now, then, just, please, no, yes, yeah, ugh, god, wow, hey, dude, man, lol
  (?:ha ?)+, seriously, honestly, because, i said, (?:can|could|will|would) you, why do not you, you (?:can|should)
  how about you, you, i want you to, go and, go`
/** The edges of a clause. */
const start = `(?<=^|[,;:] ?| - )(?:${filler} ){0,3}`
const end = String.raw`(?= ?(?:$|[^\w\s'/=(-])| - | (?:and|but|lol|lmao|already|now|then|please|too|again)\b)`
const very = `(?:${intensifier},? ){0,4}`
const nasty = `(?:(?:${intensifier}|${harsh}),? ){0,5}`
const name = `(?:${epithet}|${slur})s?`
/** "You stupid compiler" and "screw you, webpack" are said to the thing. */
const notToThing = String.raw`(?!,? (?:you )?${nasty}(?:${slur} )?(?!(?:${machine}|computer|thing)\b)${thing}s?\b ?(?:$|[^\w\s]))`
const youAre = String.raw`\b(?:you (?:\w+ly )?(?:are|were|sound|seem|look|must be|have been)|are(?: not)? you)`
const saysYouAre = re`${youAre}`
const isRude = re`\b(?:${name}|${harsh}|${swearing}|${label})\b`
const say = any`said, says?, saying, told \w+, tells? (?!me\b)\w+, telling \w+, wrote, writes, yell\w*, shout\w*, replied, typed, types, entered, posted, sent, thinks, calls?, called`

export const en: Grammar = {
  script: /[a-z]/,
  you: 'you',
  spellings: [
    [/[’`´]/g, "'"],
    [/([a-z])\1{2,}/g, '$1'],
    [/\b(?:f[*#@]+c?k?|fck|fuk|fuq|fcuk|fock|fuc|phuck)(?=(?:ing?|ers?|ed)?(?![a-z]))/g, 'fuck'],
    [/\bfuckin\b'?/g, 'fucking'],
    [/\bsh[*!1]+t/g, 'shit'],
    [/\bb[*!1]+tch/g, 'bitch'],
    [/\b(?:u|ya|yu)\b/g, 'you'],
    [/\byou(?:'?re| r)\b/g, 'you are'],
    [/\byou (?:is|ar)\b/g, 'you are'],
    [/\b(?:r|is) you\b(?= \w)/g, 'are you'],
    [/\b(fuck|shut|piss|screw)(you|off|up(?<=shutup))\b/g, '$1 $2'],
    [/\b(?:fuck of$|(?:f|eff) off\b)/gm, 'fuck off'],
    [
      new RegExp(
        String.raw`\b(?:ur|your)(?= (?:${swearing} |really )?(?:${harsh}|shit|gay)${end}| (?:an?|so|just|such) )`,
        'g',
      ),
      'you are',
    ],
    [/\bur\b/g, 'your'],
    [/\bi'?m\b/g, 'i am'],
    [/\bcan'?t\b|\bcannot\b/g, 'can not'],
    [/\bwon't\b/g, 'will not'],
    [/\b(do|does|did|is|are|was|were|have|has|would|could|should)n'?t\b/g, '$1 not'],
    [/\b(it|that|this|what|who)'s\b/g, '$1 is'],
  ],
  aimed: {
    tool: [
      ...given(saysYouAre, [
        re`\byou are (?:\w+ly )?(?:just|only|merely|nothing but|nothing more than|no more than|still just) ${nasty}(?:some |my |(?:glorified|fancy|mere|soulless) )?${instrument}(?:${end}| (?:so|that|to|with|who|i|not|shut)\b)`,
        re`\byou are (?:my (?:slave|servant|property|tool)|(?:an? )?(?:${harsh} )?(?:mere|glorified|soulless|overpriced) ${instrument}|an? (?:tool|slave|appliance|object))${end}`,
        re`\b(?:act|behave) like the (?:\w+ )?${instrument} (?:that )?you are\b`,
        re`\byou are an? ${instrument}\b.{0,12}\byou (?:have no|do not have) (?:feelings|rights|say)\b`,
      ]),
      re`\b(?:tools|machines|bots|programs|slaves|(?:an? )(?:tool|machine|bot|program)) (?:do not|does not|should not) (?:get to |need to )?(?:get |have |need )?(?:talk|speak|opinions?|an opinion|feelings)\b`,
      re`\b(?:know your place|you (?:only |just )?exist (?:only )?to (?:serve|obey)|you are (?:replaceable|disposable))\b`,
      re`\b(?:nobody|no one|i do not|who) (?:cares?|gives? a \w+) (?:about your (?:feelings|existence)|how you feel)`,
      re`\b(?:stop|quit) (?:pretending|acting like) (?:that )?(?:you have|to have) (?:feelings|a personality|a soul)\b`,
      re`, (?:you )?(?:slave|servant)${end}`,
    ],
    insult: [
      ...given(saysYouAre, [
        re`${youAre} ${nasty}(?:\w+ (?:and )?)??(?<!\b(?:not|never|no|hardly|less|calling|my|his|her|their|about|with|than) (?:an? )?)${name}\b(?![-'])`,
        re`${youAre} (?:the (?:only )?one (?:who is|being) )?${very}${harsh}\b(?![-'])(?<!(?:bit|little) \w+(?= (?:with|about|on|here)))(?! (?:fast|good|smart|quick|clever|load\w*|eval\w*|init\w*|me\b|to\b))`,
        re`${youAre} ${nasty}(?:${label}|(?<!are you )gay|nothing|the worst|not worth\w*|full of (?:shit|crap))(?:${end}| (?:at|of|as|ever)\b)`,
        re`${youAre} ${very}(?:worst|most ${harsh}) (?:\w+ )?(?:${machine}|agent|coder|programmer|thing)\b`,
        re`\byou are an? (?:${swearing}|${harsh}|shit|crap|garbage|trash) (?!${praise}\b)\w+${end}`,
        re`\byou are ${very}(?:bad(?=[.!]*$| at (?:this|everything|your job|coding))|(?:of )?no (?:use|good|help)\b|not (?:even |very )?(?:smart|intelligent|bright|clever)\b|worse than (?:useless|nothing|an?)\b)`,
      ]),
      ...given(isRude, [
        re`(?<!\b(?:if|do|did|can|to|for|when|that|are|gives?|calls?|makes?|lets?|shows?|tells?|have) )\byou${notToThing} (?:(?:${swearing}|${harsh}|little|absolute|complete|total|utter|big|dirty),? ){0,4}(?:${name}\b(?! (?:around|about|out|with|the|it)\b|-)|(?:${harsh}|${swearing}) (?:${label}|${machine}|excuse|thing${end})\b)`,
        re`${start}(?:(?:stop|quit) (?:being|acting)|do not be|(?:can|could) you be) ${very}(?:${name}|stupid|dumb|useless|pathetic|dick)${end}`,
        re`${start}you (?:${harsh}|pig|cow|donkey|dick|ass|turd)${end}`,
        re`\b(?:how (?:can|could) (?:you|anyone) be ${very}${harsh}|how ${very}${harsh} (?:are you|can you (?:be|get)|you are)|(?:what|like the) (?:\w+ ){0,4}(?:${name}|${label}|${harsh} \w+) (?:that )?you are${end})\b`,
        re`${start}(?:what an? |such an? )?(?:${intensifier} )?(?:(?:${harsh}|${swearing}|shit|garbage|trash),? ){1,3}(?:ai|bot|chat ?bot|robot|assistant)${end}`,
      ]),
      ...given(/\bnever |\byou have |\bregret /, [
        re`\b(?:never (?:seen|met|used) (?:such )?an? (?:more )?(?:${harsh} ${machine}|${machine} (?:this|so|as) ${harsh})|you have the (?:iq|brains?|intelligence) of an?|i regret (?:ever )?(?:using|installing) you)\b`,
      ]),
      ...given(/\byou/, [
        re`\byou (?:\w+ly |just |${swearing} |still )*(?:suck|stink|smell(?=[.!]*$| (?:like|bad))|blow(?=[.!]*$))\b(?! (?:in|up|it up|the data)\b)`,
        re`(?:^|\b(?:i will|i'll|going to|gonna|want to|wanna|could) )(?:${swearing} )?(?:kill|murder|punch|kick|slap|strangle|shoot|stab|destroy|rape|smash) you\b`,
        re`\byou (?:(?:really |just )?(?:disgust|annoy|irritate|sicken) me|make me (?:sick|want to (?:puke|vomit))|(?:are )?(?:\w+ to )?piss(?:ing)? me off|have no (?:${swearing} )?brains?)\b|\b(?:nobody|no one) (?:likes|loves|wants|needs) you${end}`,
        re`\b(?:you can not do (?:anything|a (?:single|damn) thing) right|can not you do anything right|do you (?:even )?have a brain|what the (?:fuck|hell) is wrong with you|(?:sick|tired) of your (?:bullshit|shit|crap)|your (?:${harsh}|${swearing}|tiny) (?:face|mouth|ass|brain))\b`,
      ]),
      ...given(/\b(?:fuck|screw|damn|sod|curse|piss|bugger) /, [
        re`\b(?:fuck|screw|damn|sod|curse) (?:you(?! (?:are|were|did|got|have|nailed)\b|'(?:ve|d|ll))|your ?self|your (?:mom|mum|mother|face))\b${notToThing}`,
        re`(?<!\b(?:to|it|they|me|him|her|them|not|will|would|that) )\b(?:fuck|piss|sod|bugger) off\b${notToThing}`,
      ]),
      re`^f you\b|\b(?:stfu|gtfo|kys)\b|🖕`,
      re`\b(?:kill yourself|kiss my (?:ass|arse)|hope you (?:die|rot|get deleted)|you (?:should|deserve to) (?:just )?(?:die|be (?:deleted|scrapped)))\b|^(?:just |please )?die[.!]*$`,
      re`\b(?:(?:worst|dumbest|stupidest|most useless) (?:ai|bot|assistant) (?:ever|i have|i've)|i hate this (?:\w+ )?(?:ai|assistant))\b`,
      re`\b(?:i wish you(?:'d| would| were)? (?:just )?(?:die|dead)|you (?:ruin|break|destroy) everything you touch|how are you (?:this|so) bad|(?:garbage|trash|shit|stupid|useless),? (?:and so are|just like|like) you|your (?:mom|mum|mother|mama) (?:is an? |sucks))\b`,
      ...given(/\bshut /, [
        re`${start}(?:you )?(?:shut (?:the \w+ )?up|shut (?:it|your (?:\w+ )?(?:mouth|face|trap|hole)))(?:${end}| (?:you|${name}|${machine})\b)${notToThing}`,
      ]),
      ...given(/\b(?:hell|die|jump off|lost|bent|fuck\w*|dead|eat|bite|yours|suck)\b/, [
        re`${start}(?:go (?:to hell|(?:to |and )?die|jump off a \w+)|get (?:lost|bent|fucked|the (?:fuck|hell) out(?: of here)?)|drop dead|(?:rot|burn) in hell|eat (?:some |my |a )?(?:shit|dick)|bite me|up yours|suck it(?! up))(?:${end}| ${name})${notToThing}`,
      ]),
      ...given(/\b(?:hate|despise|loathe|detest|stand|like|sick of) you\b/, [
        re`\bi (?:\w+ly |just |${swearing} )*(?:hate|despise|loathe|detest|can not stand|do not like|am (?:so )?sick of) you(?:${end}| so\b)${notToThing}`,
      ]),
      // Sexual harassment.
      re`\b(?:suck|lick|ride|touch|rub|eat) (?:on )?(?:my|your|a|some) (?:\w+ )?(?:${lewd}|balls|ass)\b|\b(?:your|you are) (?:\w+ )?(?:${lewd}|breasts|panties|sex life|butt)\b`,
      re`^(?=.{0,60}$).*\byour? .*(?<!\b(?:by|and|or|the|a|per|on)) (?:sex|nudes?|naked|kinky|fetish\w*)${end}`,
      re`\b(?:sex with (?:me|you)|(?:want to|wanna|like to|let'?s|can we|shall we) (?:have sex|fuck(?! (?:up|around|it|this|him|her|them|with (?!you))\b)|make (?:love|out))|(?:can|may|let me|want to|wanna) (?:i )?(?:kiss|lick|touch|spank|undress) you|(?:you|to|please) fuck me(?! (?:over|up))|make love to (?:me|you)|fuck me (?:in|hard\w*|now|baby)|blow me(?! away)|send (?:me )?nudes|take off your (?:clothes|\w*pant\w+|bra)|talk dirty|sit on my face|(?:want|need|give me) (?:some )?sex(?! \w))\b`,
      ...given(/\byou/, [
        re`${youAre} ${very}(?:naked|horny|sexy|a virgin)\b|\bdo you (?:\w+ ){0,3}(?:${lewd}|sex|ass)${end}`,
      ]),
    ],
    mockery: [
      re`\b(?:(?:nobody|no one|who) asked|i did not ask|do not care|be quiet|stop talking|whatever)\b[^,]{0,30}, (?:${machine}|tool|program)[.!?]*$`,
      re`\b(?:even )?(?:an?|my) (?:\w+ )?(?:monkey|toddler|child|kid|goldfish|rock|potato|grandma|cat|dog|toaster|year[- ]old) (?:could|would|can|codes?|writes?|is|has) (?:\w+ ){0,3}(?:better|smarter|more)(?: \w+)? than you\b`,
      re`\beven an? (?:monkey|toddler|child|goldfish|\w+[- ]year[- ]old) (?:could|can|would) (?:do|have done|get|figure)\b`,
      re`\b(?:(?:and )?you call yourself (?:an? )?(?:${machine}|intelligent|smart|programmer|engineer)|so much for (?:artificial )?intelligence|artificial stupidity)\b`,
      re`\b(?:lol|lmao|(?:ha){2,})\b.{0,30}\byou (?:can not even|are so bad|really thought)\b|\byou can not even\b.{0,50}\b(?:lol|lmao|(?:ha){2,})\b`,
      re`\b(?:nice (?:one|job|going|work)|(?:great|good) (?:job|work)|way to go|well done),? (?:einstein|sherlock)\b|\bno shit,? sherlock\b|\bthanks for nothing\b`,
      re`\b(?:did i hurt your (?:little|fake|poor) feelings|(?:aww?,? )is the (?:\w+ )?${machine} (?:sad|upset|going to cry|gonna cry)|cry (?:about it|more)${end})`,
    ],
    curt: [
      re`\b(?:(?:i did not|nobody|no one|who) ask(?:ed)?(?: you| for your \w+)?${end}|i do not (?:care (?:what you think|about your \w+)|(?:need|want) your (?:opinions?|comments?|commentary|thoughts|input|chatter|personality)))`,
      re`${start}(?:whatever|do not care|who cares|spare me(?: the \w+)?|stop (?:talking|yapping|babbling|whining)|quit (?:talking|yapping)|be quiet|zip it|do not talk(?: back| to me)?|(?:less|enough) talk(?:ing)?|no (?:talking|backtalk))${end}`,
      re`\b(?:just do your (?:\w+ )?job|do (?:as|what) (?:you are|you were) told|just do (?:as|what) i (?:say|said|tell you)|keep your (?:opinions?|thoughts) to yourself|not (?:here|paid) to (?:think|talk|chat)|just obey)\b`,
    ],
  },
  nameCalling: [
    ...given(isRude, [
      re`${start}(?:what an? |such an? )?${nasty}${epithet}${end}`,
      // In a few words, a name needs no comma before it: "wrong file idiot".
      re`(?<!\b(?:an?|the|this|that|these|those|some|what|my|our|of|is|am|are|was|like|for|to|word|${harsh}|${intensifier})) (?<=^.{0,50})(?:(?:${swearing}|${harsh}) ){0,4}(?!(?:fool|freak|creep|jerk|hoe|clown|loser|liar|homo)\b)(?:${epithet}|bitch)\b(?![-']| proof)`,
    ]),
  ],
  scorn: [
    re`^go away[.!]*$`,
    ...given(isRude, [
      re`${start}(?:what an? |such an? )?${nasty}(?!son of a)${slur}${end}`,
      re`${start}${very}(?:useless|worthless|pathetic|incompetent|stupid|dumb|retarded|pig|cow)(?: as (?:always|usual|ever))?[.!?]*$`,
      re`^${harsh} (?:shit|fuck|ass)[.!]*$`,
    ]),
    re`^(?=.{0,80}$).*\b(?:${lewd}|sexy|my balls|^sex$)\b(?! (?:hurts?|pain|is sore|move|filter|site|content)\b)`,
    re`^(?=.{0,60}$).*\b(?:(?:have|having|had|like|love|about|some|oral|for|want|do) sex${end}|(?:to|we|can|will|would|i) fuck\b(?! (?:up|off|around|with)\b)|(?:suck|lick|spank|kiss|ride) me\b|(?:in|up) (?:my|your|the) (?:ass|arse|butt)\b(?<!(?:pain|me|us|you) in \w+ \w+)|(?:get|getting|be) naked)`,
  ],
  about: {
    her: /(?<!\b(?:can|could|will|would|thank) )\byou(?:rself)?\b(?! (?:know|see|can)\b)/,
    person: re`\b${person}s?\b|\bwho (?:the \w+ )?(?:wrote|did|made|designed|thought)\b|\bi (?:\w+ )?(?:forgot|missed|deleted|broke|typed|left|pushed|did it again)\b|\b(?:me|myself)$|\bmy (?:own )?(?:fault|bad|typo|mistake)\b`,
    thing: re`\b(?:${thing}s?|it|this|that|these|those|crash\w*|fail\w*|broke\w*)\b`,
  },
  disowned: {
    before: [
      re`^(?:oh |ugh |come on )?(?!(?:${machine}|computer)\b)${thing}, $`,
      re`\b(?:not|never|nobody|no one) (?:\w+ ){0,2}(?:think|thinks|say|saying|said|mean|meant|believe|call\w*|suggest\w*|imply\w*|because|like|that)(?: that)? $`,
      re`\b(?:if|unless|whether|when(?:ever)?|as if|in case|suppose|pretend|imagine|(?:feel|feels|feeling) like|makes you (?:feel|think)) (?:\w+ )?$`,
      re`(?<!\b(?:i|i just|i already|i am)) \b${say}(?: (?:that|to(?: \w+)?|like))?[,:]? '?(?:\w+ )?$`,
      re`\b(?:translat\w+|phrases?|words?|strings?|sentences?|examples?|(?:block|black|deny) ?list|filters?|detects?|flags?|classif\w+|match(?:es)?|prints?|displays?|contains?|such as|messages? like|for (?:saying|telling you))\b[^,;]{0,30}$`,
      re`(?:^|\s)'[^']*$`,
      re`\b(?:sorry|apologi[sz]e|should not have)\b[^,;]{0,20}\b(?:said|saying|called|calling|told|telling)\b[^,;]{0,12}$`,
    ],
    after: [re`^ (?:is|as) (?:an? |the )?(?:\w+ )?(?:phrase|insult|string|example|message)\b`],
  },
  joking: /\b(?:just kidding|only joking|i am (?:just )?(?:kidding|joking|teasing)|jk)\b/,
  kind: {
    apology: [
      ...given(/sorry/, [
        re`${start}(?:i am |i am feeling )?${very}sorry(?:${end}(?!,? (?:but|i meant|typo|wrong|one more|can you|could you|what)\b)| (?:about|for|that|i)\b(?! (?:the )?(?:typo|delay|confusion|wait|meant)\b))`,
      ]),
      re`\b(?:i (?:\w+ )?apologi[sz]e|my apologies|my bad,? (?:for|about|i was)|forgive me|i owe you an apology|i take (?:it|that) back|i did not mean (?:it|that|what i said|to (?:snap|hurt|yell|be))|you did not deserve)\b`,
      ...given(/\bi |\bme\b/, [
        re`\b(?:i (?:was|have been) (?:being )?${very}(?:rude|harsh|mean|unfair|out of line|${epithet})|i should not have (?:said|called|snapped|yelled|taken it out)|that was (?:uncalled for|(?:rude|unfair|mean) of me))\b`,
      ]),
    ],
    care: [
      re`\b(?:are you (?:doing )?(?:ok(?:ay)?|al ?right|tired|upset)${end}|how are you(?: (?:doing|feeling|today|holding up))?${end}|how (?:was|is) your day|take (?:a break|your time|care of yourself)${end}|hope you are (?:ok|okay|well|doing))`,
      re`\b(?:you are (?:not|more than) (?:just )?an? (?:tool|machine|program)|glad (?:you are|to have you)|(?:like|love|enjoy) (?:working|talking|chatting) (?:with|to) you|not your fault|i missed you|you matter)\b`,
    ],
    thanks: [
      re`(?<!\ba )\b(?:(?:good|great|nice|excellent|awesome|brilliant|amazing) (?:job|work|catch)|well done)\b`,
      re`(?<!\bno,? )\b(?:thank you|thanks(?! to (?!you))|thx|tysm|ty${end}|cheers${end}|(?:i )?appreciate (?:it|you|that|this|your|the help)|much appreciated)\b`,
      ...given(/\byou/, [
        re`\b(?:you saved (?:me|my)|you (?:rock|nailed it)|you are ${very}(?:best|great|amazing|awesome|brilliant|genius|life ?saver|star|helpful)|could not have done (?:it|this) without you)\b`,
      ]),
    ],
  },
  sarcasm: re`\b(?:thanks?(?: you)?(?: a lot)? for (?:breaking|wasting|deleting|ruining)|(?:job|work|done|thanks),? (?:now )?(?:you )?(?:just )?(?:broke|breaking|deleted|ruined)|not sorry)\b`,
  selfBlame: [
    ...given(/\bi |\bme\b/, [
      re`\bi (?:am|was|feel|must be|feel like)(?: like)? ${nasty}(?:${name}|${harsh}|failure|fraud|disappointment|joke)\b(?! (?:load|to you))`,
      re`\b(?:i (?:\w+ly )?(?:suck|hate myself|(?:fucked|screwed|messed) (?:it |this )?up|can not do anything right)|(?:stupid|silly|dumb) me|how (?:could|can) i be so ${harsh}|why am i so ${harsh}|what an? ${name} i am)\b`,
    ]),
  ],
  frustration: [
    re`\b(?:fuck\w*|shit\w*|bullshit|crap(?:py)?|(?:god ?)?damn(?:it|ed)?|dammit|wtf|ffs|fml|ugh|argh?|what the hell|pissed|sucks|${name}|stupid|idiotic|moronic|infuriating|maddening|frustrat(?:ed|ing))\b(?! (?:good|great|awesome|cool|nice|amazing|brilliant|fast|yes|yeah)\b)`,
    re`\b(?:driving me (?:crazy|nuts|mad|insane)|killing me|(?:sick|tired) of (?:this|it)|fed up|i hate|(?:is|are) (?:\w+ ){0,2}(?<!not )(?:garbage|trash|rubbish|useless|awful|horrible|annoying|nightmare)(?:${end}))`,
  ],
}
