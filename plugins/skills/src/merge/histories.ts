// Joins the histories that two machines keep of one skill. A version's status is always one that a side gave it.
import { FORGOTTEN } from '../erase.ts'
import { currentVersion, type History, type Version } from '../store/history.ts'

/** The user's answer outranks none. A version that one side accepted was in use, whatever the other said. */
const STATUSES: readonly Version['status'][] = ['proposed', 'superseded', 'rejected', 'accepted']

/** Numbers differ between machines, and forgetting may have blanked part of the text on one. */
const isSameVersion = (a: Version, b: Version) =>
  a.at === b.at && (a.text === b.text || a.text.includes(FORGOTTEN) || b.text.includes(FORGOTTEN))

const twinIn = ({ versions }: History, version: Version | undefined) =>
  version && versions.find((other) => isSameVersion(other, version))

export const shareVersions = (a: History, b: History): boolean =>
  a.versions.some((version) => twinIn(b, version))

/** It has had the other's version in use, and has gone on to another. */
function hasMovedOn(history: History, other: History): boolean {
  const twin = twinIn(history, currentVersion(other))
  return twin?.status === 'accepted' && twin.number !== history.current
}

const laterChoice = (ours: History, theirs: History) => (theirs.chosenAt ?? 0) - (ours.chosenAt ?? 0)

/** Whether their version in use takes the place of ours. The user's own skill comes before a learned one. */
function isTheirsInUse(ours: History, theirs: History): boolean {
  if (theirs.current === undefined) return false
  if (ours.current === undefined) return laterChoice(ours, theirs) > 0
  const lead =
    Number(hasMovedOn(theirs, ours)) - Number(hasMovedOn(ours, theirs)) ||
    Number(ours.learned) - Number(theirs.learned) ||
    laterChoice(ours, theirs)
  return lead > 0
}

/** Our versions keep their numbers, since an open page may be about to accept one by its number. */
function allVersions(ours: History, theirs: History) {
  const unknown = theirs.versions.filter((version) => !twinIn(ours, version))
  const first = (ours.versions.at(-1)?.number ?? 0) + 1
  function numberHere(number: number | undefined): number | undefined {
    const version = theirs.versions.find((each) => each.number === number)
    return version && (twinIn(ours, version)?.number ?? first + unknown.indexOf(version))
  }
  const versions = [
    ...ours.versions.map((version) => {
      const { status } = twinIn(theirs, version) ?? version
      return STATUSES.indexOf(status) > STATUSES.indexOf(version.status) ? { ...version, status } : version
    }),
    ...unknown.map((version, index) => ({
      ...version,
      number: first + index,
      basedOn: numberHere(version.basedOn),
      restores: numberHere(version.restores),
    })),
  ]
  return { versions, numberHere }
}

/** Only one proposal may wait. */
function withOneProposal(versions: readonly Version[]): Version[] {
  const proposals = versions.filter(({ status }) => status === 'proposed').sort((a, b) => b.at - a.at)
  return versions.map((version) =>
    proposals.indexOf(version) > 0 ? { ...version, status: 'superseded' } : version,
  )
}

export function mergeHistories(ours: History, theirs: History): History {
  const { versions, numberHere } = allVersions(ours, theirs)
  const takesTheirs = isTheirsInUse(ours, theirs)
  const lead = laterChoice(ours, theirs)
  const latest = (a?: number, b?: number) => ((b ?? 0) > (a ?? 0) ? b : a)
  return {
    learned: takesTheirs ? theirs.learned : ours.learned,
    // Disabling has no date and enabling has one, so only a later choice outweighs it.
    disabled: (lead <= 0 && ours.disabled) || (lead >= 0 && theirs.disabled),
    chosenAt: latest(ours.chosenAt, theirs.chosenAt),
    current: takesTheirs ? numberHere(theirs.current) : ours.current,
    // Sums would count the uses before the last merge again.
    uses: {
      count: Math.max(ours.uses.count, theirs.uses.count),
      succeeded: Math.max(ours.uses.succeeded, theirs.uses.succeeded),
      failed: Math.max(ours.uses.failed, theirs.uses.failed),
      lastAt: latest(ours.uses.lastAt, theirs.uses.lastAt),
    },
    versions: withOneProposal(versions),
  }
}
