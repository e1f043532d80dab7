import type { Tongue } from '../overview.ts'
import { type Fitted, type Model, modelOf } from '../style/model.ts'
import en from './en.json' with { type: 'json' }
import ja from './ja.json' with { type: 'json' }
import neutral from './neutral.json' with { type: 'json' }

const FITTED: Partial<Record<Tongue, Fitted>> = { ja, en }
const decoded = new Map<Tongue, Model>()

/** A language with no population figures gets the model that was fitted to do without them. */
export function modelFor(tongue: Tongue): Model {
  const model = decoded.get(tongue) ?? modelOf(FITTED[tongue] ?? neutral)
  decoded.set(tongue, model)
  return model
}
