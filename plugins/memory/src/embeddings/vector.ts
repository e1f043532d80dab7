/** A direction, at a byte for each dimension. */
export interface Vector {
  readonly values: Int8Array
  readonly length: number
}

export const vectorOf = (values: Int8Array): Vector => ({ values, length: Math.hypot(...values) || 1 })

export function quantized(values: readonly number[]): Vector {
  const peak = Math.max(...values.map(Math.abs))
  return vectorOf(Int8Array.from(values, (value) => Math.round((value * 127) / peak)))
}

export function cosine(a: Vector, b: Vector): number {
  const left = a.values
  const right = b.values
  if (left.length !== right.length) return 0
  let sum = 0
  for (let i = 0; i < left.length; i++) sum += (left[i] as number) * (right[i] as number)
  return sum / (a.length * b.length)
}

/** What one person's memories all have in common. Measured from there, they rank by what sets them apart. */
export class Centre {
  readonly #direction: Vector
  readonly #length: number
  readonly #alongIt = new WeakMap<Vector, number>()

  constructor(vectors: readonly Vector[]) {
    const mean = Array.from(vectors[0]?.values ?? [], (_, at) => {
      let sum = 0
      for (const { values, length } of vectors) sum += (values[at] ?? 0) / length
      return sum / vectors.length
    })
    this.#direction = quantized(mean)
    this.#length = Math.hypot(...mean)
  }

  /** The cosine of `a - centre` and `b - centre`, given that of `a` and `b`. */
  cosine(a: Vector, b: Vector, plain: number): number {
    const own = this.#length ** 2
    const alongA = this.#along(a)
    const alongB = this.#along(b)
    const lengths = (1 - 2 * alongA + own) * (1 - 2 * alongB + own)
    return lengths > 1e-6 ? (plain - alongA - alongB + own) / Math.sqrt(lengths) : 0
  }

  #along(vector: Vector): number {
    let along = this.#alongIt.get(vector)
    if (along === undefined) {
      along = cosine(vector, this.#direction) * this.#length
      this.#alongIt.set(vector, along)
    }
    return along
  }
}
