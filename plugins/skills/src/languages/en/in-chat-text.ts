export default {
  proposed: 'Proposes a skill',
  learned: 'Learned a skill',
}
