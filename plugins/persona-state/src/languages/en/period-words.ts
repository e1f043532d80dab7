// The words of a catch-up's period, as in "last 3 months". Filler is dropped before the rest is read.
export default {
  filler: ['the ', 'last ', 'past ', 'since ', 'from '],
  all: ['all', 'everything'],
  day: ['d', 'day', 'days'],
  week: ['w', 'week', 'weeks'],
  month: ['m', 'mo', 'month', 'months'],
  year: ['y', 'year', 'years'],
}
