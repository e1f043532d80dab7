import { expect, it } from 'vitest'
import { topicsIn } from './emergent.ts'

const persona = {
  emergent: [
    'favourite food',
    'books',
    'days off',
    'an irrational fear',
    '好きな食べ物',
    '休日の過ごし方',
    '本',
    '爱吃的东西',
  ],
}
const asked = (prose, midTask = false) => topicsIn({ persona, message: { prose }, perception: { midTask } })

it.each([
  ['What’s your favorite food?', 'favourite food'],
  ['Read any good novels, have you?', 'books'],
  ['What do you do on your days off?', 'days off'],
  ['what books do u like', 'books'],
  ['本ってどんなの好きなん', '本'],
  ['What are you afraid of?', 'an irrational fear'],
  ['好きな食べ物ってある？', '好きな食べ物'],
  ['休みの日は何してるの？', '休日の過ごし方'],
  ['你喜欢吃什么？', '爱吃的东西'],
])('hears a topic in: %s', (message, topic) => expect(asked(message)).toEqual([topic]))

it.each(['I bought some books.', 'How was your day?', 'What is your favourite colour?', '本当にそう思う？'])(
  'hears none in: %s',
  (message) => expect(asked(message)).toEqual([]),
)

it('does not take a task’s words for a question about her', () => {
  expect(asked('Can you add an index to the books table?', true)).toEqual([])
})
