export default {
  title: 'Workspaces',
  hint: 'A workspace is one project. Link two folders if they are the same project, as after a move.',
  none: 'She knows no workspace yet',
  noneHint: 'A project appears here once you have talked in it.',
  gone: 'Folder gone',
  off: 'Off',
  confidential: 'Confidential',
  sharedWith: 'Shared with',
  link: 'Link…',
  linkTitle: 'Link a folder',
  linkConfirm: 'Link',
  linkMessage: (path: string) =>
    `The folder and ${path} become one workspace, with the memories and the switches of both. Unlinking does not part the memories again.`,
  known: 'A workspace that she knows',
  another: 'Another folder',
  path: 'Path of the folder',
  unlink: 'Unlink',
  unlinkTitle: 'Unlink this folder?',
  unlinkMessage: (path: string) =>
    `It becomes a workspace of its own. What she has learned so far stays with ${path}.`,
}
