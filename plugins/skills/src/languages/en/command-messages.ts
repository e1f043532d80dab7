import { counted } from '@persona-core/text/messages'

export default {
  summaries: {
    list: 'List her skills, and those that wait for approval',
    show: 'Show a skill with its versions, or what one version changed',
    learn: "Make a skill from this session's latest work",
    accept: 'Approve a new skill or version',
    reject: 'Turn down a new skill or version',
    disable: 'Stop using a skill, and keep it',
    enable: 'Use a disabled skill again',
    rollback: 'Bring back an earlier version of a skill',
    scope: 'Keep a skill for this workspace, or for all',
    merge: 'Have her propose one skill in place of two',
    delete: 'Delete a skill with all its versions',
    export: 'Write a skill into the repository, for the team',
  },
  done: {
    learn: "She is studying this session's latest work. /persona skills shows the result in a moment.",
    accept: (name: string, version: number | undefined) =>
      `Accepted ${name}, version ${version}. She has it from her next step.`,
    reject: (name: string, kept: number | undefined) =>
      `Rejected the proposal for ${name}.${kept ? ` Version ${kept} stays.` : ''}`,
    disable: (name: string) => `Disabled ${name}.`,
    enable: (name: string) => `Enabled ${name}.`,
    rollback: (name: string, version: number | undefined) =>
      `Rolled ${name} back. The earlier text is in use as version ${version}.`,
    scope: (name: string, scope: string) => `${name} is a skill for ${scope}.`,
    merge: (name: string) =>
      `A merged ${name} waits for your approval. /persona skills show ${name} shows it.`,
    delete: (name: string) => `Deleted ${name} with all its versions.`,
    export: (path: string) =>
      `Wrote ${path}. Commit it to share it. dsh uses that copy here in place of hers.`,
  },
  everywhere: 'everywhere',
  list: {
    here: 'This workspace:',
    everywhere: 'Everywhere:',
    notServed: 'dsh has no skill service here, so no skill is served or learned.',
    none: 'No skills yet. After a piece of work, /persona skills learn makes one from it.',
    proposalHint: 'Answer a proposal with /persona skills show|accept|reject <name>.',
    unusedHint:
      'Retire what goes unused with /persona skills disable <name>, or join two with /persona skills merge <name> <other>.',
  },
  study: {
    proposed: (date: string) => `The last study (${date}) made a proposal`,
    nothing: (date: string) => `The last study (${date}) kept nothing`,
    refused: (date: string) => `The last study (${date}) was refused`,
  },
  facts: {
    version: (number: number | undefined) => `version ${number}`,
    disabled: 'disabled',
    proposed: 'new',
    dormant: 'not in use',
    broken: 'broken',
    yours: 'your own',
    waiting: (number: number) => `version ${number} waits for your approval`,
    uses: (count: number, succeeded: number, failed: number) =>
      `uses: ${count}, succeeded: ${succeeded}, failed: ${failed}`,
    unused: 'long unused',
    shadowed: 'another skill of this name is used in its place',
  },
  detail: {
    title: (name: string, scope: string, facts: string) => `${name}, for ${scope} (${facts})`,
    version: (number: number, date: string, origin: string, status: string) =>
      `Version ${number}, ${date}, ${origin}, ${status}.`,
    rollback: (number: number) => `a rollback to version ${number}`,
    triggers: {
      recovery: 'recovery',
      correction: 'correction',
      recurrence: 'recurrence',
      'failed-use': 'failed-use',
      request: 'request',
      merge: 'merge',
    },
    statuses: {
      proposed: 'proposed',
      accepted: 'accepted',
      rejected: 'rejected',
      superseded: 'superseded',
    },
    evidence: (evidence: string) => `Evidence: ${evidence}.`,
    turn: (session: string, turn: number) => `session ${session} turn ${turn}`,
    changes: (number: number) => `What version ${number} changes:`,
    replaces: (name: string) => `Accepting it disables ${name}.`,
  },
  status: (active: number, waiting: number) =>
    `She has ${counted(active, 'skill')} here${waiting > 0 ? `, and ${counted(waiting, 'proposal')} for you to answer` : ''}.`,
  doctor: {
    noService: "dsh's skill service is not loaded, so no skill is served or learned. The files are kept.",
    broken: (problem: string) => `A skill is broken, and is left as it is: ${problem}`,
  },
  erased: {
    whole: (name: string) => `the skill ${name}`,
    part: (name: string) => `what the skill ${name} holds of it`,
  },
}
