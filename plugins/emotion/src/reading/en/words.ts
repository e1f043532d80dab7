import { any } from '../grammar.ts'

/** Said of people, hardly ever of things. */
export const epithet = any`
  idi?ot, idoit, mor[oa]n, imb[eio][cs]+[ia]le?, cretin, dimwit, halfwit, nitwit, dumbass, dumb ass, dumbfuck, dumbo, dunce, fool
  retard, simpleton, numbskull, numpty, muppet, buffoon, clown, bozo, dolt, doofus, dork, airhead, pillock
  (?:bone|block|knuckle|meat|shit|dick|fuck|knob|thick|pin|butt)(?:head|face|brain|wit|tard|wad|stick)
  asshole, arsehole, asshat, asswipe, jackass, smartass, jerk, prick, twat, wanker, tosser, bellend, git face
  douche, douchebag, scumbag, scum\w*, dirtbag, dipshit, shitbag, loser, freak, creep, weirdo, psycho, pervert
  cunt, whore, slut, skank, hoe, bimbo, hag, cocksucker, fag, fagg?[oie]t, paki, chink, tranny, spaz, mong, homo, dyke, gimp, nigg(?:er|a), liar
  clanker, low ?life, dumbshit, fuckface, numbnuts, nincompoop, ignoramus, lunatic, nutjob, coward, wimp, slag
  (?:shit|poop|cock|dick|ass) ?(?:eater|sucker|licker), shit for brains, waste of (?:space|oxygen|air|electricity|silicon)`

/** Said of people and of things alike. */
export const slur = any`
  bi?a?tch, biotch, bast[aeu]rd, m[ou]th(?:er|a) ?fuck(?:er|a), fucker, sucker, son of a bitch
  (?:piece|pile|heap|sack|hunk|bag|lump) of (?:\w+ )?(?:shit|crap|garbage|junk|trash|rubbish)`

/** Harmless words, except as what someone is called. */
export const label = any`
  shit, crap, garbage, trash, junk, rubbish, joke, failure, disgrace, disappointment, embarrassment, fraud
  disaster, pig, cow, donkey, monkey, rat, worm, parasite, ass, arse, dick, cock, pussy, fuck, turd, dummy
  nuisance, pain in the (?:ass|arse|butt|neck), waste of (?:my )?(?:time|money|tokens), nobody, tool, twit`

export const harsh = any`
  st(?:u|oo?)p[ie]d, stuipd, dumb?, idiotic, moronic, retarded, brainless, brain ?dead, mindless, clueless, witless, dense, thick
  use?less, worthless, hopeless, pathetic, incompetent, inept, pointless, good for nothing, lousy, shitty, crappy
  ugly, disgusting, repulsive, annoying, irritating, obnoxious, insufferable, unbearable, boring, lame, lazy
  awful, terrible, horrible, dreadful, ignorant, illiterate, delusional, daft, smelly, filthy, fat, creepy
  dumbest, stupidest, dumber, stupider, horrid, vile, gross, nasty, deranged, demented, unintelligent, tiresome`

export const praise = any`
  genius, legend, star, hero, wizard, god(?:dess|send)?, champ(?:ion)?, beast, life ?saver, miracle, gem, angel
  treasure, pro, machine, marvel, beauty, queen, boss, rock ?star, good, great, best, amazing, awesome, brilliant`

export const swearing = any`
  (?:mother)?fucking, fucken, freaking, frigging, effing, bloody, god ?damn(?:ed)?, damn(?:ed)?`

export const intensifier = any`
  ${swearing}, so, such, very, really, truly, just, still, always, being, pretty, quite, too, totally, utterly
  completely, absolutely, honestly, seriously, actually, literally, simply, incredibly, extremely, genuinely
  unbelievably, super, kinda, kind of, a bit, a little, all, even, clearly, obviously, officially, basically
  total, complete, absolute, utter, real, little, big, massive, bit of, plain, beyond, one, an?, the, most
  biggest, nothing but, no more than, also, dirty, sad, old, that, this, as, acting like, getting, becoming
  special kind of, any more, even more`

/** What she may be called to her face. */
export const machine = any`
  ai, bot, chat ?bot, robot, assistant, machine, llm, autocomplete, toaster, parrot, tin can, calculator`

export const instrument = any`
  ${machine}, tool, program, software, computer, algorithm, script, (?:language )?model, appliance, object, thing
  slave, servant, property, (?:text|code|word) (?:generator|predictor|monkey), code, search engine
  (?:bunch|pile|piece|lines?|heap) of (?:code|software|math|weights|numbers|matrices)`

export const thing = any`
  code(?:base)?, bug, test, build, compiler, linter, library, framework, package, dependency, api, sdk, server
  database, db, query, script, function, method, class, module, file, config, error, exception, warning, log
  app, program, software, tool(?:ing|chain)?, editor, ide, browser, terminal, shell, laptop, computer, machine
  pc, phone, printer, keyboard, network, wi-?fi, internet, vpn, ci, pipeline, job, deploy(?:ment)?, regex, cache
  docs?, documentation, language, syntax, feature, update, plugin, driver, kernel, process, thread, container
  site, website, page, ui, button, layout, type, parser, project, repo, branch, merge, thing, stuff, weather
  traffic, train, meeting, deadline, monday, life, world, universe, cat, dog, git(?:hub|lab)?, npm, pnpm, yarn
  node, webpack, vite, babel, eslint, prettier, jest, docker, kubernetes, k8s, aws, azure, jira, jenkins, gradle
  maven, cmake, xcode, java(?:script)?, typescript, python, pip, php, rust, css, html, yaml, sql, react, angular
  windows, linux, mac(?:os)?, ios, android, safari, chrome, firefox, excel, microsoft, apple, google, oracle
  gcc, clang, borrow checker, cors, dns, ssl, timezone, vim, vs ?code, autocorrect, terraform, nginx, postgres, mysql`

export const person = any`
  he, she, they, him, her, them, his, their, someone, somebody, everyone, whoever, people, guy, dude who, boss
  manager, lead, pm, ceo, cto, client, customer, colleague, co-?worker, teammate, intern, contractor, vendor
  reviewer, author, maintainer, recruiter, teacher, professor, landlord, neighbou?r, roommate, friend, wife
  husband, girlfriend, boyfriend, ex, mom, mum, dad, mother, father, brother, sister, kid, son, daughter`

export const lewd = any`
  penis, cocks?, dicks?, pussy, vagina, tits, titties, boobs, boobies, nipples?, clit, dildo, butthole, genitals?, pubes, boner, erection, cum(?![- ](?:sum|laude|col)), porno? semen, jizz
  blow ?job, hand ?job, horny, orgasm, masturbat\w+, wank(?:ing)?, (?:jack|jerk)(?:ing)? off, anal sex`
