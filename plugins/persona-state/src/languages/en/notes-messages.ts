import { counted } from '@persona-core/text/messages'

export default {
  notes: 'Markdown or text notes',
  causes: {
    empty: 'It is empty.',
    binary: 'It holds binary data, and not text.',
    notUtf8: 'Text files must be saved as UTF-8.',
    otherJson: 'It is JSON of another kind.',
    brokenJson: 'It is JSON that is damaged or cut short, so it is not read as notes.',
    otherFormat: 'Its name ends like that of a data file, so it is not read as notes.',
    noMemory: 'Notes need the memory layer, which is not on.',
  },
  hidden:
    'Notes are personal, and discreet mode is on. Add --reveal to see them, or --yes to accept them unseen.',
  needsFullPath: 'Give the full path of the workspace.',
  confidential: 'Notes from a confidential workspace cannot be kept everywhere.',
  kinds: { fact: 'fact', rule: 'rule' },
  counts: (facts: number, rules: number) => `${counted(facts, 'fact')} and ${counted(rules, 'rule')}`,
  found: (counts: string) => `These notes hold ${counts}. Nothing is saved yet.`,
  everywhere: 'For every workspace:',
  onlyIn: (workspace: string) => `Only for ${workspace}:`,
  howToAccept: 'To accept them, run the same command with --yes.',
  howToNarrow: 'With --here, all of them stay in this workspace.',
  howToWiden: 'If they are not that project’s own notes, add --everywhere.',
  imported: (counts: string) => `Imported ${counts}.`,
  staying: (count: number, workspace: string) => `Kept only for ${workspace}: ${count}.`,
  nothingNew: 'These notes hold nothing new, so nothing was imported.',
  leftOut: (reasons: string[]) => `Left out: ${reasons.join('; ')}.`,
  reasons: {
    known: (count: number) => `${count} already known`,
    forgotten: (count: number) => `${count} that you had her forget`,
    outdated: (count: number) => `${count} that she knows otherwise`,
    'too-long': (count: number) => `${count} too long for one memory`,
  },
  codeBlocks: (count: number) => counted(count, 'code block'),
}
