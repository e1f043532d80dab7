/** Seeded sentences whose words follow Zipf's law, as real ones do. No data set is needed. */
export function createCorpus(language: 'en' | 'ja') {
  let seed = 1
  const random = () => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0
    return seed / 2 ** 32
  }
  const pick = (items: string | readonly string[]) => items[Math.floor(random() * items.length)] as string
  const times = (least: number, most: number, make: () => string) =>
    Array.from({ length: least + Math.floor(random() * (most - least + 1)) }, make)

  const kanji = () => String.fromCharCode(0x4e00 + Math.floor(2000 * random() ** 2))
  const katakana = () => String.fromCharCode(0x30a2 + Math.floor(random() * 80))
  const makeWord = {
    en: () => times(2, 4, () => pick('bcdfghklmnprstvw') + pick('aeiou')).join(''),
    ja: () => (random() < 0.75 ? times(1, 3, kanji) : times(3, 5, katakana)).join(''),
  }[language]
  const glue = {
    en: [' ', ' ', ' ', ' the ', ' a ', ' to ', ' and ', ' of ', ' with ', ' is '],
    ja: ['の', 'は', 'が', 'を', 'に', 'で', 'と', 'から', 'している', 'だった'],
  }[language]

  const vocabulary = Array.from({ length: 30_000 }, makeWord)
  const word = () => vocabulary[Math.floor(vocabulary.length ** random()) - 1] as string
  const sentence = (least: number, most: number) => times(least, most, () => word() + pick(glue)).join('')
  return { memory: () => sentence(6, 14), query: () => sentence(3, 7) }
}
