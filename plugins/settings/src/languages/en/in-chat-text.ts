export default {
  proposed: 'Proposes a change to herself',
  personaChange: 'Persona change',
  accept: 'Accept',
  reject: 'Reject',
  accepted: 'The persona is changed. You can undo that under History in Settings.',
  style: 'Style',
  overriddenStyle: (count: number) => `Style · ${count}`,
  inherited: 'Inherited',
}
