import type { Surroundings } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { type DeviceState, INITIAL_DEVICE_STATE, withFadedDoubt } from '../device-state.ts'
import { WINDOW_SIZE } from '../doubt.ts'
import { DEVICES, type Device } from '../overview.ts'

const Count = v.pipe(v.number(), v.integer(), v.minValue(0))
const StoredDeviceState = v.object({
  doubt: v.object({
    state: v.picklist(['usual', 'unsure', 'stranger']),
    evidence: v.pipe(v.array(v.number()), v.maxLength(WINDOW_SIZE)),
    echo: v.number(),
    gain: v.number(),
    at: v.number(),
  }),
  since: v.number(),
  vouchedAt: v.nullable(v.number()),
  counts: v.object({ unsure: Count, stranger: Count, overrides: Count, remembered: Count, recovered: Count }),
})

/** Shared by every tab and process. A change counts at once, and reaches the disk with the next `save`. */
export function openDeviceStates(state: Pick<Surroundings, 'document'>) {
  const file = state.document<{ devices: Partial<Record<Device, DeviceState>> }>('recognition/state.json', {
    version: 1,
    schema: v.object({ devices: v.record(v.picklist(DEVICES), StoredDeviceState) }),
    initial: { devices: {} },
  })
  const unsaved = new Map<Device, DeviceState>()

  return {
    read: (device: Device, now: number) =>
      withFadedDoubt(unsaved.get(device) ?? file.read().devices[device] ?? INITIAL_DEVICE_STATE, now),
    set: (device: Device, deviceState: DeviceState) => void unsaved.set(device, deviceState),
    dropUnsaved: () => unsaved.clear(),

    async save() {
      if (unsaved.size === 0) return
      let saved: [Device, DeviceState][] = []
      await file.update(({ devices }) => {
        saved = [...unsaved]
        return { devices: { ...devices, ...Object.fromEntries(saved) } }
      })
      for (const [device, deviceState] of saved)
        if (unsaved.get(device) === deviceState) unsaved.delete(device)
    },
  }
}

export type DeviceStates = ReturnType<typeof openDeviceStates>
