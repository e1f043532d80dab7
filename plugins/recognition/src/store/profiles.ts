import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Surroundings } from 'dsh-persona-core-state'
import { DEVICES, type Device, PROFILE_LANGUAGES, type ProfileLanguage } from '../overview.ts'
import { messagesIn, NO_PROFILE, type Profile } from '../style/profile.ts'
import { fromStoredProfile, PROFILE_FORMAT, type StoredProfile, toStoredProfile } from './profile-format.ts'

const pathOf = (device: Device, language: ProfileLanguage) => `recognition/${device}-${language}.json`

/** A file for each device and language, so that a message rewrites only the profile that it belongs to. */
export function openProfiles(state: Surroundings) {
  const open = (path: string) => state.document<{ profile: StoredProfile | null }>(path, PROFILE_FORMAT)
  const paths = DEVICES.flatMap((device) => PROFILE_LANGUAGES.map((language) => pathOf(device, language)))
  const files = new Map(paths.map((path) => [path, open(path)]))
  const fileOf = (device: Device, language: ProfileLanguage) =>
    files.get(pathOf(device, language)) ?? open(pathOf(device, language))

  const decoded = new WeakMap<StoredProfile, Profile>()
  function decode(profile: StoredProfile | null): Profile {
    if (!profile) return NO_PROFILE
    const restored = decoded.get(profile) ?? fromStoredProfile(profile)
    decoded.set(profile, restored)
    return restored
  }

  const read = (device: Device, language: ProfileLanguage) => decode(fileOf(device, language).read().profile)
  const languagesOf = (device: Device) =>
    PROFILE_LANGUAGES.filter((language) => messagesIn(read(device, language)) > 0)

  async function update(device: Device, language: ProfileLanguage, change: (profile: Profile) => Profile) {
    await fileOf(device, language).update(({ profile }) => ({
      profile: toStoredProfile(change(decode(profile))),
    }))
    // Decoded now, the profile is ready for the next turn.
    read(device, language)
  }

  return {
    read,
    languagesOf,
    update,
    async remove(device: Device): Promise<void> {
      const paths = PROFILE_LANGUAGES.map((language) => join(state.dataDir, pathOf(device, language)))
      await Promise.all(paths.map((path) => rm(path, { force: true })))
    },
  }
}

export type Profiles = ReturnType<typeof openProfiles>
