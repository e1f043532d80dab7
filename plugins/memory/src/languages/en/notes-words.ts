// Patterns for reading another assistant's notes. See `compileMatcher`.
export default {
  /** An item that tells the reader what to do. "Test data is in…" and "Build: make" do not. */
  instruction: [
    '^(?:please )?(?:use|run|write|keep|follow|add|ask|answer|reply|respond|speak|explain|give|be|put|make|include|check|ensure|treat|wrap|indent|format|name|commit|test|update|create|place|prefix|show|tell|skip|stick|limit|remove|delete|verify|read|start|end|mark|document|handle|return|import|sort|split|squash|rebase|pin|mock|address|cite|confirm|provide|favou?r|leave|call(?! me)|no|only)(?= )(?! (?:\\S{1,30} ){0,2}(?:is|are|was|has|have|lives?|takes?|runs|uses) )',
    "(?:^|[:;,.] )(?:always|never|do not|don't|avoid|prefer)",
    '(?<!\\bi )(?:must|should|shall)',
    '^(?:when|before|after|if|for|in) .{1,80}[,:] (?:use|run|write|keep|add|ask|check|make|update)',
  ],
  /** A wish that is worded as a fact about the user. */
  wish: [
    '(?:wants?|prefers?|expects?|asked|would like) (?:you|the assistant|chatgpt|claude) (?:not )?to',
    '(?:wants?|prefers?|expects?) (?:\\S{1,20} ){0,3}(?:answers|responses|replies|explanations)',
  ],
  /** An item that describes the user, whatever its heading says. */
  description: [
    "^(?:i|i'm|my|(?:the )?user(?:'s)?)",
    '^(?:always|never) (?:[a-z]{1,20}[^sua ]s|has|had|been)',
  ],
  /** A heading under which the items are instructions. */
  rulesHeading: [
    'rules?',
    'instructions?',
    'guidelines?',
    'conventions?',
    '(?:code|coding|writing|response|reply|commit) style',
    '^style',
    'standards',
    '^do$',
  ],
  /** A heading or lead-in without which its items would say the opposite, or say too much. */
  binding: [
    'never',
    "don'?ts?",
    'do not',
    'not to',
    'avoid',
    'forbidden',
    'prohibited',
    'dislikes?',
    '^(?:always|when|before|after|if)',
  ],
  /** Lines that the other assistant wrote about the file itself. */
  boilerplate: ['^this file provides guidance', '^last updated', '^(?:saved )?memories$'],
}
