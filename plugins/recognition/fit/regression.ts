import { Matrix, solve } from 'ml-matrix'

export interface Example {
  readonly signals: readonly number[]
  readonly guest: boolean
  readonly weight: number
}

/** Newton's method converges quadratically, so a few steps are enough. */
const NEWTON_STEPS = 9
/** Strong, because the examples overlap and come from few authors. */
const RIDGE = 500
/** Keeps a signal that barely varies from blowing up. */
const MIN_SPREAD = 0.05

/**
 * Ridge logistic regression. The intercept is fixed at the examples' own odds, so that the weighted sum of
 * the signals is a log-likelihood ratio, and no signals at all are no evidence.
 */
export function fitWeights(examples: readonly Example[]): number[] {
  const mass = (guest: boolean) => examples.reduce((sum, it) => sum + (it.guest === guest ? it.weight : 0), 0)
  const intercept = Math.log(mass(true) / mass(false))
  const raw = new Matrix(examples.map(({ signals }) => signals))
  const spreads = raw.standardDeviation('column').map((spread) => Math.max(MIN_SPREAD, spread))
  const inputs = raw.divRowVector(spreads)
  const transposed = inputs.transpose()
  const penalty = Matrix.eye(inputs.columns).mul(RIDGE)

  const weights = Matrix.zeros(inputs.columns, 1)
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const sums = inputs.mmul(weights).to1DArray()
    const rows = examples.map(({ guest, weight }, row) => {
      const belief = 1 / (1 + Math.exp(-intercept - (sums[row] ?? 0)))
      return { error: weight * (belief - Number(guest)), curvature: weight * belief * (1 - belief) }
    })
    const gradient = transposed
      .mmul(Matrix.columnVector(rows.map(({ error }) => error)))
      .add(penalty.mmul(weights))
    const hessian = transposed.mmul(inputs.clone().mulColumnVector(rows.map(({ curvature }) => curvature)))
    weights.sub(solve(hessian.add(penalty), gradient))
  }
  return weights.to1DArray().map((weight, column) => weight / (spreads[column] ?? 1))
}
