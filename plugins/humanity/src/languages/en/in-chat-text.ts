export default {
  anniversary: 'Anniversary',
  firstDay: 'The day you first talked',
  today: 'Today',
}
