import { wordList } from './words.ts'

/** A farewell closes a message. One further up is part of a story. */
const CLOSING_LENGTH = 160

const goodbye = wordList('goodbye')
const notGoodbye = wordList('notGoodbye')

export function isGoodbye(foldedProse: string): boolean {
  const closing = foldedProse.slice(-CLOSING_LENGTH)
  return goodbye.test(closing) && goodbye.test(notGoodbye.remove(closing))
}
