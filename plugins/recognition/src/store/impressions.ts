import type { Surroundings } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { WINDOW } from '../doubt.ts'
import { asOf, type Impression, NO_IMPRESSION } from '../impression.ts'
import { DEVICES, type Device } from '../overview.ts'

const Count = v.pipe(v.number(), v.integer(), v.minValue(0))
const StoredImpression = v.object({
  doubt: v.object({
    state: v.picklist(['usual', 'unsure', 'stranger']),
    evidence: v.pipe(v.array(v.number()), v.maxLength(WINDOW)),
    echo: v.number(),
    gain: v.number(),
    at: v.number(),
  }),
  since: v.number(),
  vouchedAt: v.nullable(v.number()),
  counts: v.object({ unsure: Count, stranger: Count, overrides: Count, remembered: Count, recovered: Count }),
})

/** Shared by every tab and process. A change counts at once, and reaches the disk with the next `save`. */
export function openImpressions(surroundings: Surroundings) {
  const file = surroundings.document<{ devices: Partial<Record<Device, Impression>> }>(
    'recognition/state.json',
    {
      version: 1,
      schema: v.object({ devices: v.record(v.picklist(DEVICES), StoredImpression) }),
      initial: { devices: {} },
    },
  )
  const unsaved = new Map<Device, Impression>()

  return {
    read: (device: Device, now: number) =>
      asOf(unsaved.get(device) ?? file.read().devices[device] ?? NO_IMPRESSION, now),
    set: (device: Device, impression: Impression) => void unsaved.set(device, impression),
    dropUnsaved: () => unsaved.clear(),

    async save() {
      if (unsaved.size === 0) return
      let saved: [Device, Impression][] = []
      await file.update(({ devices }) => {
        saved = [...unsaved]
        return { devices: { ...devices, ...Object.fromEntries(saved) } }
      })
      for (const [device, impression] of saved) if (unsaved.get(device) === impression) unsaved.delete(device)
    },
  }
}

export type Impressions = ReturnType<typeof openImpressions>
