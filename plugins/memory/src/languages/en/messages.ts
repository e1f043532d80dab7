const plural = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`

export default {
  summaries: {
    remember: 'Have her remember something',
    rule: 'Give her a standing instruction',
    remind: 'Have her remind you until it is done',
    scope: 'Change where a rule or memory applies',
    approve: 'Vouch for an observation, or keep a memory that is withheld',
    pin: 'Keep a memory always in her view',
    unpin: 'Recall a memory only when it is relevant',
    done: 'Mark a reminder, a plan or unfinished work as done',
    dismiss: 'Stop a reminder without doing it',
    memories: 'List or search her memories, or show one with its source and history',
    forget: 'Erase a memory and its earlier versions',
    wipe: 'Erase all her memories and the journal, after a confirmation',
    export: 'Write all her memories to a JSONL file',
    revive: 'Bring back the forgotten memories that the last import left out',
    journal: 'Report what was done, since the last day of work or in a period',
    forgetEntry: 'Erase one entry of the journal',
    dropped: 'Show what was proposed as a memory here and not stored, and why',
  },

  status: (count: number, rules: number, reminders: number) =>
    `She remembers ${plural(count, 'thing', 'things')}, with ${plural(rules, 'rule', 'rules')} and ${plural(reminders, 'open reminder', 'open reminders')}.`,
  learning: { on: '', paused: 'Learning is paused.', off: 'She keeps only what you ask her to.' },
  doctor: {
    local: 'Memory is searched on this machine, without a model.',
    embeddings: (model: string, origin: string) =>
      `Memory search is set to use embeddings by ${model} at ${origin}.`,
    withoutEmbeddings: (origin: string, problem: string) =>
      `Memory is searched without the embeddings at ${origin}: ${problem}.`,
    badLines: (lines: string, path: string) =>
      `Some memories cannot be read, and are left as they are: ${lines} of ${path}`,
    newer: 'Nothing new is remembered until dsh-persona-core is upgraded.',
    unreadable: (path: string, cause: string) => `${path} cannot be read, and is left as it is: ${cause}`,
  },
  endpoint: {
    remote: (host: string) =>
      `${host} is not on this machine; set embeddings.allowRemote to send memories and messages there`,
    late: 'it did not answer in time',
    status: (status: number) => `it answered HTTP ${status}`,
    wrongShape: 'its answer is not one embedding for each text',
  },

  file: {
    line: (line: number, reason: string) => `line ${line} (${reason})`,
    andMore: (count: number) => ` and ${count} more`,
    notJson: 'it is not valid JSON',
    notUtf8: 'it is not UTF-8 text',
    notObject: 'expected one {...} object on each line',
    newerLine: 'it was written by a newer version of dsh-persona-core',
    expected: (what: string) => `expected ${what}`,
    id: 'expected up to 40 letters and digits',
    noText: 'a memory needs some text',
    tooLong: (most: number) => `a memory holds at most ${most} characters`,
    date: 'expected a date such as 2026-03-01',
    due: 'expected a day such as 2027-01-08, or a time such as 2027-01-08T15:00',
    emptyWorkspace: 'leave it out to mean everywhere',
    newer: (name: string) =>
      `${name} was written by a newer version of dsh-persona-core, and is left as it is`,
    tooLarge: (name: string, megabytes: number) =>
      `${name} is limited to ${megabytes} MB. /persona export and /persona wipe still work`,
    leftAsItIs: (cause: string) => `The memory file is left as it is: ${cause}`,
  },

  listing: {
    none: 'No memories found.',
    more: (count: number) => `… and ${count} more. Search to narrow them down.`,
    capped: (most: number) => `Only the best ${most} matches are counted.`,
    discreet: 'Discreet mode leaves out what is personal. Add --reveal to see it.',
    kinds: {
      user: 'user',
      relationship: 'relationship',
      self: 'self',
      project: 'project',
      thread: 'thread',
      plan: 'plan',
      rule: 'rule',
      portrait: 'portrait',
    },
    reminder: 'reminder',
    here: 'this workspace',
    everywhere: 'everywhere',
    observation: 'observation',
    offeredAs: (kind: string) => `observation, offered as ${kind}`,
    due: (when: string) => `due ${when}`,
    pinned: 'pinned',
    done: 'done',
    resolved: 'resolved',
    withheld: 'withheld',
    superseded: 'superseded',
    origins: { said: 'said', distilled: 'distilled', tool: 'tool', imported: 'imported' },
    edited: 'edited by you',
    session: (id: string) => `session ${id}`,
    turn: (turn: number) => `turn ${turn}`,
    importance: (importance: number) => `importance ${importance}`,
    restsOn: { user: 'rests on your words', persona: 'rests on her words', outside: 'rests on outside text' },
  },

  editing: {
    noSession: 'Open a session first, so that she knows where this belongs.',
    noId: 'Give the id of a memory. /persona memories lists them.',
    unknownId: (id: string) => `No memory has the id ${id}. /persona memories lists them.`,
    superseded: (id: string, by: string) => `${id} has been superseded by ${by}.`,
    remembered: (line: string) => `Remembered: ${line}`,
    known: (line: string) => `Already known: ${line}`,
    changed: (line: string) => `Changed: ${line}`,
    approved: (line: string) => `Approved: ${line}`,
    supersedes: (ids: string) => `It supersedes ${ids}.`,
    howToRescope: (command: string) => `To change where it applies: ${command}`,
    howToClose: (command: string) => `She reminds you until: ${command}`,
    marked: {
      pin: (id: string) => `Pinned ${id}.`,
      unpin: (id: string) => `Unpinned ${id}.`,
      done: (id: string) => `Done with ${id}.`,
      dismiss: (id: string) => `Dismissed ${id}.`,
    },
    tooManyPins: (most: number) => `At most ${most} memories can be pinned. Unpin one first.`,
    absolutePath: 'a workspace is an absolute path',
    whichScope: 'say here or everywhere',
    hidden: 'Discreet mode hides that memory. Add --reveal to change it.',
    confidential: 'This workspace is confidential: nothing said here is kept everywhere.',
    observationStays: (id: string) => `An observation stays in its workspace. First: /persona approve ${id}`,
    observationNeedsWorkspace: 'An observation belongs to a workspace.',
    needsNoApproval: (id: string) => `${id} needs no approval.`,
    cannotClose: (id: string) =>
      `${id} is not a reminder, a plan or unfinished work. To erase it: /persona forget ${id}`,
  },

  dates: {
    passed: (when: string) => `${when} has already passed.`,
    unreadable: (when: string) =>
      `"${when}" cannot be read as a date. Write it like "tomorrow 15:00", "Friday", "Jan 8" or "in 2 hours".`,
    noDate:
      'Start with when, such as "tomorrow 15:00", "Friday", "Jan 8" or "in 2 hours": /persona remind <when> <text>',
    noText: 'Say what to remind you of: /persona remind <when> <text>',
    range: (from: string, to: string) => `${from} to ${to}`,
  },

  erasing: {
    forgot: (id: string) => `Forgot ${id}.`,
    notErased: 'dsh’s own session logs, and any export or backup you made, are not changed.',
    also: (what: string) => `Erased with it: ${what}.`,
    versions: (count: number) => plural(count, 'earlier version', 'earlier versions'),
    portrait: 'her portrait of you, which she will write again',
    unnamed: 'the records that held it, which discreet mode does not name',
    copies: (paths: string) => `These files may still hold it, and are not changed: ${paths}`,
    wiped: (counted: string) => `Erased all memories${counted}.`,
    confirmWipe: (counted: string) =>
      `This erases all her memories${counted} and the journal, in every workspace, for good. To go ahead: /persona wipe confirm`,
  },

  transfer: {
    describes: 'a memory export',
    exists: (path: string) => `${path} exists already. Name a new file.`,
    nothingToExport: 'There are no memories to export.',
    exported: (count: number, path: string) => `Exported ${plural(count, 'memory', 'memories')} to ${path}`,
    copied: (path: string) => `The memory file is past its limit, so it was copied as it is to ${path}`,
    tooLarge: 'The file is larger than the memory store may be.',
    empty: (lines?: string) => `The file holds no memories${lines ? `: ${lines}` : ''}.`,
    brokenList: 'The file starts as a JSON list of memories, but is not valid JSON.',
    imported: (added: number, known: number) =>
      `Imported ${plural(added, 'memory', 'memories')}${known > 0 ? `; ${known} already known` : ''}.`,
    journalGained: (count: number) => `The journal gained ${plural(count, 'entry', 'entries')}.`,
    leftOut: (lines: string) => `Left out: ${lines}.`,
    forgotten: (count: number) =>
      `The file also holds ${count} that you had her forget. To bring back what was forgotten: /persona revive`,
    nothingToRevive: 'No import is waiting with forgotten memories. Import the file first.',
  },

  journal: {
    sections: {
      asked: 'Asked',
      done: 'Done',
      decided: 'Decided',
      open: 'Left open',
      commits: 'Commits',
      commands: 'Commands',
    },
    scope: (period: string, all: boolean) =>
      `${period}, in ${all ? 'all workspaces but confidential ones' : 'this workspace'}`,
    title: (scope: string) => `Journal for ${scope}.`,
    nothing: (scope: string) => `The journal has nothing for ${scope}.`,
    tryAll: 'Add --all for other workspaces.',
    latest: (shown: number, total: number) => `The latest ${shown} of ${total} entries follow.`,
    noPeriod: 'That is no past day or period. Try yesterday, Monday, last week, December or 2027-01-04.',
    noId: 'Give the id of an entry. /persona journal shows the ids.',
    unknownId: (id: string) => `No journal entry has the id ${id}. /persona journal shows the ids.`,
    erased: (id: string) => `Erased the journal entry ${id}.`,
    lines: (count: number) => `${plural(count, 'line', 'lines')} of the journal`,
  },

  dropped: {
    none: 'No proposal was dropped in this workspace.',
    textNotKept: '(text not kept)',
    lately: (count: number) =>
      `${plural(count, 'proposed memory was', 'proposed memories were')} dropped in the last week. /persona learning dropped says why.`,
    reasons: {
      invalid: 'it had no text, or too much',
      'too-many': 'the answer held too many proposals',
      unsupported: 'nothing in the conversation bears it out',
      'not-the-user': 'it does not rest on your own words',
      private: 'it is personal, and the turn was private',
      forgotten: 'you had it forgotten',
      overtaken: 'the matter was changed after that turn',
      known: 'she knew it already',
      'not-replaced': 'it was stored, but could not replace the memory that the model named',
    },
  },
}
