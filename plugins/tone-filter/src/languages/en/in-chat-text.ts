export default {
  corrected: 'Tone corrected',
  learnedRule: 'Learned how to speak',
}
