import { expect, test } from 'vitest'
import { detectLanguage } from './detect-language.ts'

test.each([
  ['useEffect の cleanup function が undefined になる', 'ja'],
  ['ｵﾊﾖｳ (´Д｀)', 'ja'],
  ['動作検証済', 'ja'],
  ['帮我看看 useEffect 的 cleanup', 'zh'],
  ['這個怎麼用', 'zh'],
  ['好的', 'zh'],
  ['what does ありがとう mean in this line?', 'en'],
  ['refactor parser', 'en'],
  ['I am at the café', 'en'],
  ['hola, puedes arreglar este error por favor', undefined],
  ['Kannst du das bitte reparieren?', undefined],
  ['이 함수 useEffect 고쳐줘', undefined],
  ['почини useEffect', undefined],
  ['123 👍', undefined],
])('%s is %s', (text, language) => {
  expect(detectLanguage(text)).toBe(language)
})

test('the hint decides kanji that could be either language, and nothing else', () => {
  expect(detectLanguage('了解', 'ja')).toBe('ja')
  expect(detectLanguage('了解', 'zh')).toBe('zh')
  expect(detectLanguage('了解')).toBeUndefined()
  expect(detectLanguage('谢谢你', 'ja')).toBe('zh')
  expect(detectLanguage('hello', 'ja')).toBe('en')
})
