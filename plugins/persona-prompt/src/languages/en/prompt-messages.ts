export default {
  summaries: {
    show: 'How much of her past is unlocked',
    regenerate: 'Replace her past with a new one, written from wound.outline',
  },
  outdated:
    'wound.outline has changed since her past was written. She keeps the old one until you run /persona backstory regenerate.',
  noOutline: 'persona.yaml has no wound.outline to write her past from.',
  unwritten: 'Her past is not written yet. It is written in the background, from wound.outline.',
  rewritten: 'Her past has been written anew.',
  progress: (unlocked: number, layers: number) => `${unlocked} of ${layers} layers are unlocked.`,
  status: (tokens: number) => `Her character takes about ${tokens} tokens of each request.`,
  tooLarge: (tokens: number) =>
    `Her section costs about ${tokens} tokens in every request. Move what is rarely needed into "details".`,
}
