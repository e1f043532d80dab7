// What is wrong with a SKILL.md. Each of `field` follows the name of a key.

export default {
  at: (line: number, problem: string) => `line ${line}: ${problem}`,
  noOpening: 'the file must begin with ---, then a name and a description',
  noClosing: 'the front matter that begins here needs a closing ---',
  noInstructions: 'no instructions follow the front matter',
  lookalike: 'a key needs a plain colon and a plain space after it',
  needsQuotes: '; put a value that holds ": " in quotes',
  noKeys: 'expected the lines "name: …" and "description: …"',
  misnamed: (found: string, wanted: string) => `no such file: rename ${found} to ${wanted}`,
  field: {
    missing: 'is missing',
    notText: 'must be text',
    notName: 'must be lowercase letters and digits, joined by hyphens',
    tooLong: (limit: number) => `must be at most ${limit.toLocaleString('en')} characters`,
    noDescription: 'must say when to use the skill',
    notFlag: 'must be true or false',
    notFolderName: (name: string) => `must be that of its folder, "${name}"`,
  },
}
