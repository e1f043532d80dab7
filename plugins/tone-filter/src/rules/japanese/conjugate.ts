import type { Word } from './morphology.ts'

export type VerbForm = 'present' | 'past' | 'negative' | 'negativePast' | 'volitional'

/** By the last kana of a godan verb: its continuative, negative, past and volitional endings. */
const GODAN: Readonly<Record<string, readonly [string, string, string, string]>> = {
  う: ['い', 'わ', 'った', 'おう'],
  く: ['き', 'か', 'いた', 'こう'],
  ぐ: ['ぎ', 'が', 'いだ', 'ごう'],
  す: ['し', 'さ', 'した', 'そう'],
  つ: ['ち', 'た', 'った', 'とう'],
  ぬ: ['に', 'な', 'んだ', 'のう'],
  ぶ: ['び', 'ば', 'んだ', 'ぼう'],
  む: ['み', 'ま', 'んだ', 'もう'],
  る: ['り', 'ら', 'った', 'ろう'],
}
const GO = /(?:行|逝|^い|^ゆ|てい|でい)く$/
const KEEPS_U = /[問請乞]う$/
const EXIST = /^[あ有在]る$/

interface Stems {
  readonly present: string
  /** What ない follows. */
  readonly negative: string
  readonly past: string
  readonly volitional: string | undefined
}

/** The plain form of a verb that stood before ます. Nothing for a class that is not sure. */
export function conjugate(verb: Word, form: VerbForm): string | undefined {
  const stems = stemsOf(verb)
  if (!stems) return undefined
  if (form === 'negative') return `${stems.negative}ない`
  if (form === 'negativePast') return `${stems.negative}なかった`
  return stems[form]
}

function stemsOf({ surface, base, conjugation }: Word): Stems | undefined {
  const regular = { present: base, negative: surface, past: `${surface}た`, volitional: `${surface}よう` }
  if (conjugation === '一段' || conjugation === '一段・クレル')
    return base === `${surface}る` ? regular : undefined
  if (conjugation === 'サ変・スル' || conjugation === 'カ変・来ル') return regular
  if (conjugation === 'カ変・クル') {
    const stem = `${surface.slice(0, -1)}こ`
    return { ...regular, negative: stem, volitional: `${stem}よう` }
  }
  if (conjugation === 'サ変・−スル') return /[愛訳略適属]し$/.test(surface) ? undefined : regular
  return conjugation.startsWith('五段') ? godanStems(surface, base) : undefined
}

function godanStems(surface: string, base: string): Stems | undefined {
  const root = base.slice(0, -1)
  const [continuative, negative, past, volitional] = GODAN[base.slice(-1)] ?? []
  if (surface !== root + continuative) return undefined
  if (EXIST.test(base)) return { present: base, negative: '', past: `${root}った`, volitional: undefined }
  return {
    present: base,
    negative: root + negative,
    past: root + (GO.test(base) ? 'った' : KEEPS_U.test(base) ? 'うた' : past),
    volitional: root + volitional,
  }
}
