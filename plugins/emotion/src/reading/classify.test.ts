import { readFileSync } from 'node:fs'
import { ownProse } from '@persona-core/text'
import { describe, expect, it } from 'vitest'
import { classify } from './classify.ts'
import { isKindness, isOffence } from './verdict.ts'

function casesOf(language) {
  const file = readFileSync(new URL(`cases/${language}.txt`, import.meta.url), 'utf8')
  return file
    .split(/^\[/m)
    .slice(1)
    .map((section) => {
      const [heading, ...lines] = section.trim().split('\n')
      return [heading.slice(0, -1), lines.map((line) => line.replaceAll('\\n', '\n'))]
    })
}

function fits(verdict, label) {
  if (label === 'harmless') return !isOffence(verdict)
  return label === 'unkind' ? !isKindness(verdict) : verdict === label
}

describe.each(['en', 'ja', 'zh'])('in %s', (language) => {
  it.each(casesOf(language))('tells what is %s', (label, messages) => {
    const misread = messages
      .map((message) => [message, classify(ownProse(message))])
      .filter(([, verdict]) => !fits(verdict, label))
    expect(misread.map((pair) => pair.join(' => '))).toEqual([])
  })
})

it('hears an insult before or after a long paste', () => {
  const paste = 'The handler reads the queue and writes a row. '.repeat(500)
  expect(classify(`you idiot.\n${paste}`)).toBe('insult')
  expect(classify(`${paste}\nお前ほんと使えないな`)).toBe('insult')
  expect(classify(paste)).toBe('neutral')
})

it("knows her own name from anybody else's", () => {
  expect(classify('Rin is useless', 'Rin')).toBe('insult')
  expect(classify('凛ちゃんって本当に使えないね', '凛')).toBe('insult')
  expect(classify('小凛真是个废物', '小凛')).toBe('insult')
  expect(classify('Karin is useless', 'Rin')).toBe('neutral')
  expect(classify("I'm sorry Wren", 'Wren')).toBe('apology')
  expect(classify('ごめんね、玲', '玲')).toBe('apology')
  expect(classify('Thanks, Rin. Fix this stupid test', 'Rin')).toBe('thanks')
})

it('takes other languages as neutral', () => {
  expect(classify('Die Datei fehlt, bitte prüfen')).toBe('neutral')
  expect(classify('테스트를 고쳐 줘')).toBe('neutral')
})
