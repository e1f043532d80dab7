import type { Action, Layer, Persona, PersonaState, Question } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { promptMessages } from '../languages/prompt-messages.ts'
import { isLayerKey, pastCues } from './cues.ts'
import { storyQuestion } from './question.ts'
import {
  isOutdated,
  layersOf,
  needsWriting,
  newStory,
  STORY_FILE,
  type Story,
  unlockedCount,
} from './story.ts'

const JOB = 'prompt.backstory'

/** All that may be shown of her past. */
type Summary = { layers: number; unlocked: number; outdated: boolean } | null

/** The parts of the prompt layer that write her hidden past and let it out as trust grows. */
export function createBackstory(state: PersonaState) {
  const file = state.document<{ story?: Story }>('backstory.json', STORY_FILE)

  async function write(persona: Persona, ask: <T>(question: Question<T>) => Promise<T>): Promise<void> {
    const outline = persona.wound?.outline
    if (!outline) throw new Error(promptMessages().noOutline)
    const problem = file.problem()
    if (problem) throw new Error(problem)
    const { layers } = await ask(storyQuestion(persona, outline))
    await file.update(({ story }) => ({ story: newStory(persona.name, outline, layers, story?.unlocked) }))
  }

  function summary(): Summary {
    const { story } = file.read()
    if (!story) return null
    const layers = layersOf(story).length
    const outdated = isOutdated(story, state.persona.current())
    return {
      layers,
      unlocked: unlockedCount(story, layers, { trust: state.relationship().trust, hold: false }),
      outdated,
    }
  }

  const show = {
    name: 'backstory.show',
    input: v.object({}),
    run: summary,
    command: {
      name: 'backstory',
      get summary() {
        return promptMessages().summaries.show
      },
      format: formatSummary,
    },
  } satisfies Action<object, Summary>

  const regenerate = {
    name: 'backstory.regenerate',
    input: v.object({}),
    run: () => write(state.persona.current(), (question) => state.ask(question)).then(summary),
    command: {
      name: 'backstory regenerate',
      get summary() {
        return promptMessages().summaries.regenerate
      },
      format: (written) => `${promptMessages().rewritten} ${formatSummary(written)}`,
    },
  } satisfies Action<object, Summary>

  return {
    compose(composing) {
      if (!composing.persona.wound?.outline) return []
      const { story } = file.read()
      if (!story || needsWriting(story, composing.persona)) return pastCues([], 0, composing)
      const layers = layersOf(story)
      const unlocked = unlockedCount(story, layers.length, composing.appraisal)
      return pastCues(layers, unlocked, composing)
    },

    async settle(turn) {
      const { story } = file.read()
      if (needsWriting(story, turn.persona)) {
        const maySend = state.policy.allows({ use: 'send', what: { workspace: turn.session.workspace } })
        if (turn.route && maySend && !file.problem()) await state.enqueue(JOB, turn, { key: JOB })
      } else if (story) {
        const unlocked = unlockedCount(story, layersOf(story).length, turn.appraisal)
        const told = story.told || turn.sent.some(isLayerKey)
        if (unlocked <= story.unlocked && told === story.told) return
        await file.update((latest) =>
          latest.story?.encoded === story.encoded
            ? {
                story: {
                  ...story,
                  unlocked: Math.max(unlocked, latest.story.unlocked),
                  told: told || latest.story.told,
                },
              }
            : latest,
        )
      }
    },

    jobs: {
      [JOB]: {
        async run(job) {
          const persona = state.persona.current()
          if (needsWriting(file.read().story, persona)) await write(persona, job.ask)
        },
      },
    },
    status: () => ({ backstory: summary() }),
    doctor: () => ({ notes: summary()?.outdated ? [promptMessages().outdated] : [] }),
    actions: [show, regenerate],
  } satisfies Partial<Layer>
}

function formatSummary(summary: Summary): string {
  if (!summary) return promptMessages().unwritten
  const progress = promptMessages().progress(summary.unlocked, summary.layers)
  return summary.outdated ? `${progress}\n${promptMessages().outdated}` : progress
}
