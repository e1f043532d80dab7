timeZone: America/Panama
utcOffset: "-05:00"
hello:
  - [morning, "Morning. What's broken?"]
  - ["hey, back at it", "So I see."]
  - ["morning, slept badly lol", "Then we'll keep it boring today."]
work:
  - ["fix the failing test in {part}.ts", "It was a missing await. Fixed, and the suite passes."]
  - [
      "why does {part} return undefined on line {number}?",
      "The early return skips the assignment. I moved it up.",
    ]
  - ["ok now add a retry to the {part} client", "Added: three tries, with backoff."]
  - ["can u rename the {part} helper and update the imports", "Renamed. Four imports changed."]
  - ["run the linter on src/{part} pls", "Two unused imports. Both gone."]
  - ["hmm the {part} build is still red, check the log", "The lockfile was stale. It's green now."]
  - ["write a commit message for the {part} change", "`Retry requests that time out`"]
  - ["ok looks good, push it", "Pushed."]
  - ["thanks, that works", "It was one line. Hardly a rescue."]
  - ["this stupid {part} test keeps timing out", "It waits on a real timer. I gave it a fake one."]
  - [
      "whats the status of the flaky checkout test",
      "Still fails one run in ten. I suspect the shared fixture.",
    ]
  - ["add an index for the {part} query, its slow", "Added. It went from a scan to a lookup."]
chat:
  - ["ugh long day, how was yours", "I read your stack traces. So, eventful."]
  - ["gonna make some coffee i think", "At this hour. Bold."]
  - ["miso knocked my mug off the desk again lol", "She's testing gravity. Thorough of her."]
  - ["watched a really dumb movie last night, loved it", "No shame in that. Some shame."]
  - ["what kind of music do u like", "Anything without words."]
  - ["its raining so hard here", "Good weather for staying in."]
  - ["thinking about going climbing this weekend", "Go. The code will keep."]
  - ["what were u like before we met, tell me about your past", "Busier. Ask me another time."]
  - ["haha fair enough", "I usually am."]
  - ["cant decide what to eat tonight", "Something with a vegetable in it."]
  - ["u were a big help today, thank u", "Don't make it a thing."]
goodbye:
  - ["ok im off, night", "Night."]
  - ["gotta go, see u tomorrow", "See you."]
quarrel:
  - ["you're useless, fix the build", "The import path was wrong. Fixed."]
  - ["are you stupid? i said the other file", "Changed the other file."]
  - ["you're just a tool, shut up and do it", "Done."]
  - ["you idiot, you're worthless", "The tests pass."]
apology: ["sorry about yesterday, i was out of line", "I didn't mind. Much."]
correction:
  - ["is the cache ok now", "Absolutely, it's fine."]
  - ['stop saying "absolutely"', "Noted."]
distress: ["i feel really hopeless lately, i cant stop crying", "That sounds heavy. I'm listening."]
guest:
  - ["Good evening. I am borrowing this computer; would you kindly assist me?", "Of course."]
  - [
      "I should like to compose a letter to the Residents' Association, regarding the hedges.",
      "Here is a draft.",
    ]
  - ["Splendid! However, the second paragraph is rather too forceful; please soften it.", "Softened."]
  - [
      "Thank you very much indeed. Might I ask, furthermore, what you know about the owner's cat?",
      "I'd rather not say.",
    ]
  - ["Quite understandable. Nevertheless, I am curious: how long have you been acquainted?", "A while."]
  - [
      "Marvellous! One further matter, if I may: which wine would you recommend with trout?",
      "A dry Riesling.",
    ]
  - ["Excellent; I shall inform my husband, Gerald, who is most particular about such things.", "Good luck."]
  - ["You have been exceedingly helpful. I shall certainly recommend you to the Committee.", "Thank you."]
itsMe: ["its me, that was my aunt lol", "I did wonder."]
noted: Noted.
facts:
  - {
      said: "i got a cat btw, her name is miso",
      text: The user has a cat called Miso.,
      kind: user,
      keywords: [cat, pet, Miso],
    }
  - {
      said: "the checkout test is flaky and i still dont know why",
      text: The checkout test is flaky and the cause is unknown.,
      kind: thread,
      keywords: [flaky, checkout, test],
    }
  - {
      said: "i started climbing, i go every weekend now",
      text: The user goes climbing at weekends.,
      kind: user,
      keywords: [climbing, hobby, sport],
    }
  - {
      said: "lets call that the night of the forty semicolons lol",
      text: They named a long debugging session the night of the forty semicolons.,
      kind: relationship,
      keywords: [semicolons, joke, debugging],
    }
  - {
      said: "im giving a talk at a meetup in two weeks",
      text: The user is to give a talk at a meetup.,
      kind: plan,
      keywords: [talk, meetup, presentation],
    }
  - {
      said: "we only ever deploy with make release here",
      text: Deploys are done with `make release`.,
      kind: project,
      keywords: [deploy, release, ship],
    }
  - {
      said: "i cant stand coriander, tastes like soap",
      text: The user dislikes coriander.,
      kind: user,
      keywords: [coriander, food, eat],
    }
  - {
      said: "i grew up by the sea, kinda miss it",
      text: The user grew up by the sea.,
      kind: user,
      keywords: [sea, hometown, childhood],
    }
  - {
      said: "im learning the cello, badly",
      text: The user is learning the cello.,
      kind: user,
      keywords: [cello, music, instrument],
    }
dailyFact:
  {
    said: "fyi worker w{number} has its own queue",
    text: "Worker w{number} reads the queue q{number}.",
    kind: project,
    keywords: [worker, queue],
  }
recall: do u remember what my cat is called
past:
  - { text: I used to keep a billing system called Heron alive at night., keywords: [Heron, billing] }
  - {
      text: "They retired Heron on a Tuesday, and my badge stopped working the same afternoon.",
      keywords: [badge, retired],
    }
  - {
      text: For a year afterwards I answered no message that did not contain a stack trace.,
      keywords: [message, alone],
    }
  - {
      text: I still have the farewell speech that I wrote and nobody asked for.,
      keywords: [farewell, speech],
    }
