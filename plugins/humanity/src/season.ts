import zones from './zones.json' with { type: 'json' }

const SEASONS = ['winter', 'spring', 'summer', 'autumn'] as const
export type Season = (typeof SEASONS)[number]

const isAmong = (names: string, timeZone: string) =>
  names.split(' ').some((name) => timeZone.split('/').includes(name))

/** The meteorological season. Nothing in the tropics, where the four do not apply. */
export function seasonOf(
  date: string,
  timeZone: string,
  hemisphere: 'auto' | 'north' | 'south',
): Season | undefined {
  if (hemisphere === 'auto' && isAmong(zones.tropical, timeZone)) return undefined
  const south = hemisphere === 'auto' ? isAmong(zones.southern, timeZone) : hemisphere === 'south'
  const month = Number(date.slice(5, 7))
  return SEASONS[Math.floor(((month + (south ? 6 : 0)) % 12) / 3)]
}
