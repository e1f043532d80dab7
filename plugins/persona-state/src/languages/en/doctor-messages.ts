export default {
  summary: 'Check the host, the data and the layers',
  healthy: 'No problems found.',
  dataReadable: (folder: string) => `Data: ${folder} (readable)`,
  dataFaulty: (folder: string) => `Data: ${folder} (see the warnings)`,
  section: {
    unsent: 'Section: not yet sent',
    reached: 'Section: reached the model',
    dropped: 'Section: dropped',
  },
  sectionDropped:
    'The persona section did not reach the model. An agent preset with a complete system prompt, such as "minimal", drops all other sections: choose another preset.',
  unwritable: (cause: string) => `The data folder cannot be written, so nothing is kept: ${cause}`,
  neighbour: {
    row: (id: string) => `row "${id}"`,
    section: (name: string) => `section "${name}"`,
    warning: (found: string) =>
      `Another persona or memory plugin is on (${found}), so the model may be told two characters, or the same memories twice. Disable one in cordis.patch.yml.`,
  },
  failure: (text: string, times: number) => (times > 1 ? `${text} (${times} times)` : text),
}
