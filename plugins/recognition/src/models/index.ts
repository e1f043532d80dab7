import type { ProfileLanguage } from '../overview.ts'
import { type FittedModel, type Model, modelOf } from '../style/model.ts'
import en from './en.json' with { type: 'json' }
import ja from './ja.json' with { type: 'json' }
import neutral from './neutral.json' with { type: 'json' }

const FITTED: Partial<Record<ProfileLanguage, FittedModel>> = { ja, en }
const decoded = new Map<ProfileLanguage, Model>()

/** A language with no population figures gets the model that was fitted to do without them. */
export function modelFor(language: ProfileLanguage): Model {
  const model = decoded.get(language) ?? modelOf(FITTED[language] ?? neutral)
  decoded.set(language, model)
  return model
}
