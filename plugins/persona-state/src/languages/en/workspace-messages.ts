export default {
  summaries: {
    list: 'List the projects that she knows, and their folders',
    link: 'Make this workspace one with another folder, or with one that is gone',
    unlink: 'Make a linked folder a workspace of its own',
  },
  noPath: 'Give the path of a folder.',
  gone: 'folder gone',
  off: 'off',
  confidential: 'confidential',
  sharedWith: (folder: string) => `shared with ${folder}`,
  advice:
    'If a project was moved, run "/persona workspaces link <old path>" in its new folder. If it is over, run "/persona erase workspace <old path>".',
  unknown: (path: string) => `${path} is neither a folder nor a workspace that she knows.`,
  none: 'She knows no workspace yet.',
  alreadyOne: 'These are already one workspace.',
  bothGone: 'Both folders are gone.',
  linked: (here: string, other: string) =>
    `${here} and ${other} are one workspace, with the memories and the marks of both.`,
  notLinked: (folder: string) => `${folder} is linked to no other folder.`,
  unlinked: (folders: string, main: string) =>
    `Unlinked ${folders}. What she has learned so far stays with ${main}.`,
  others: (count: number) => `${count} in /persona workspaces`,
  goneNote: (folders: string) => `Workspaces whose folder is gone: ${folders}.`,
}
