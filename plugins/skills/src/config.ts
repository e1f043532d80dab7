import * as v from 'valibot'

const count = (initial: number) => v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), initial)

export const Config = v.optional(
  v.object({
    /** Whether she studies finished work without being asked. */
    learn: v.optional(v.boolean(), true),
    /** Whether a workspace's new skills and versions are used without the user's approval. */
    autoAccept: v.optional(v.boolean(), false),
    /** The most skills that one workspace may have in use. Those for everywhere have a cap of the same size. */
    maxSkills: count(30),
    /** After this many days without a use, she offers to merge or retire a skill. */
    unusedAfterDays: count(60),
  }),
  {},
)
export type Config = v.InferOutput<typeof Config>
