import { expect, it } from 'vitest'
import { pastCues } from './cues.ts'

const layers = [
  { text: 'FIRST', keywords: ['ferry', 'フェリー'] },
  { text: 'SECOND', keywords: ['team', 'goodbye', 'チーム'] },
]
const cuesFor = (prose, { unlocked = 0, mode = 'chat', name = 'Wren' } = {}) =>
  pastCues(layers, unlocked, {
    message: { id: 'm', prose },
    perception: { mode, distress: 'none' },
    persona: { name },
  })

// Every phrasing here is model-labelled.
it.each([
  'What was your last job like?',
  'You never talk about your past.',
  'what did you do before we met',
  'Did something happen to you?',
  'Why did you leave your old team?',
  'Have you ever been let go?',
  'What were you like back then?',
  'Where did you grow up?',
  "I'd like to hear Wren's story.",
  '昔の話を聞かせて',
  'ねえ、前の職場ってどんな感じだった？',
  '前の職場で何かあったの？',
  'Wrenさんって昔なにしてたの',
  'なんで前の会社辞めたの？',
  'あなたの過去が気になる',
  '你以前是做什么的？',
  '说说你的上一份工作吧',
])('gives a note for %s, in work too', (text) => {
  expect(cuesFor(text, { mode: 'work' })).toMatchObject([{ key: 'past', personal: true }])
})

it.each([
  'What should I have for lunch?',
  'Have you ever had ramen?',
  'Do you want to come to the team lunch?',
  'Did you tell the team?',
  'Tom got to the canteen before me.',
  'Why do you hate pineapple?',
  'What is the flag you used to build it?',
  'Summarise your past few commits.',
  'お昼なに食べようかな',
  '昔の話なんだけど、この店よく来てたんだ',
  '前の職場では毎日カレーだった',
  'あの激辛ラーメンはトラウマだわ',
  '我以前常吃这家的面',
])('says nothing of her past for %s', (text) => {
  expect(cuesFor(text)).toEqual([])
})

it('takes a question to her about something in a locked layer as asking, and tells nothing of that layer', () => {
  const cues = cuesFor('Did anyone ever say goodbye to you?', { unlocked: 1, mode: 'work' })
  expect(cues.map(({ key }) => key)).toEqual(['past', 'past.1'])
  expect(JSON.stringify(cues)).not.toContain('SECOND')
})

it('offers an unlocked layer that small talk touches on, with no hint of more', () => {
  expect(cuesFor('I took the ferry today.', { unlocked: 1 })).toMatchObject([{ quote: 'FIRST' }])
})

it('says when nothing is held back any more', () => {
  expect(cuesFor('Tell me about your past.', { unlocked: 2 })[0].text).toContain('no longer hold back')
})
