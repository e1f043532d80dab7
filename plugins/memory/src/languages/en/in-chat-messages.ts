export default {
  observationStays: 'An observation stays in its workspace until you approve it.',
  confidentialStays: 'This memory belongs to a confidential workspace, and stays there.',
  changedSince: 'This memory has been changed since, so that change cannot be undone here.',
  erasedAlready: 'This memory has already been erased for good.',
}
