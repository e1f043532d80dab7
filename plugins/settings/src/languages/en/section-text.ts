export default {
  title: 'Persona',
  intro: 'Make her your own, see what she knows, undo anything.',
  language: 'Language of this section',
  groups: {
    check: 'Check on her',
    shape: 'Make her yours',
    knowledge: 'See what she knows',
    data: 'Manage her data',
    other: 'More',
  },
  tabs: {
    overview: 'Overview',
    setup: 'Setup',
    persona: 'Persona',
    history: 'History',
    workspaces: 'Workspaces',
    data: 'Data',
  },
  offer: (name: string) => `${name} is the default persona. A few questions will make her your own.`,
  setUp: 'Set her up',
  decline: 'No, thanks',
}
