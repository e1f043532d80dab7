import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Surroundings } from 'dsh-persona-core-state'
import { DEVICES, type Device, TONGUES, type Tongue } from '../overview.ts'
import { messagesIn, NO_PROFILE, type Profile, withoutWaiting } from '../style/profile.ts'
import { PROFILE_FORMAT, restored, type StoredProfile, stored } from './profile-format.ts'

const pathOf = (device: Device, tongue: Tongue) => `recognition/${device}-${tongue}.json`

/** A file for each device and language, so that a message rewrites only the profile that it belongs to. */
export function openProfiles(surroundings: Surroundings) {
  const open = (path: string) =>
    surroundings.document<{ profile: StoredProfile | null }>(path, PROFILE_FORMAT)
  const paths = DEVICES.flatMap((device) => TONGUES.map((tongue) => pathOf(device, tongue)))
  const files = new Map(paths.map((path) => [path, open(path)]))
  const fileOf = (device: Device, tongue: Tongue) =>
    files.get(pathOf(device, tongue)) ?? open(pathOf(device, tongue))

  const decoded = new WeakMap<StoredProfile, Profile>()
  function decode(profile: StoredProfile | null): Profile {
    if (!profile) return NO_PROFILE
    const whole = decoded.get(profile) ?? restored(profile)
    decoded.set(profile, whole)
    return whole
  }

  const read = (device: Device, tongue: Tongue) => decode(fileOf(device, tongue).read().profile)
  const known = (device: Device) => TONGUES.filter((tongue) => messagesIn(read(device, tongue)) > 0)

  async function update(device: Device, tongue: Tongue, change: (profile: Profile) => Profile) {
    await fileOf(device, tongue).update(({ profile }) => ({ profile: stored(change(decode(profile))) }))
    // Decoded now, the profile is ready for the next turn.
    read(device, tongue)
  }

  return {
    read,
    known,
    update,
    dropWaiting: (device: Device) =>
      Promise.all(known(device).map((tongue) => update(device, tongue, withoutWaiting))),
    remove: (device: Device) =>
      Promise.all(
        TONGUES.map((tongue) => rm(join(surroundings.dataDir, pathOf(device, tongue)), { force: true })),
      ),
  }
}

export type Profiles = ReturnType<typeof openProfiles>
