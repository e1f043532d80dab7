export default {
  good: 'cheerful',
  even: 'calm',
  down: 'subdued',
  low: 'low',
  reserved: 'reserved',
}
