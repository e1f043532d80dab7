export default {
  givePath: 'Give the path of a file.',
  noFile: (path: string) => `There is no file at ${path}.`,
  tooLarge: (backupMb: number, dataMb: number, files: number) =>
    `A backup may be at most ${backupMb} MB, and hold at most ${dataMb} MB in ${files} files.`,
  notABackup: 'This is not a backup made by dsh-persona-core, or it is damaged.',
  newerBackup: 'This backup needs a newer version of dsh-persona-core.',
  badName: (name: string) => `A backup cannot hold a file named ${name}.`,

  backupSummary: 'Save everything about her in one new file',
  nothingToBackUp: (folder: string) => `There is nothing to back up in ${folder}.`,
  copyInstead: (folder: string) => `Copy ${folder} instead.`,
  notWritten: (why: string) => `No backup was written: ${why}`,
  exists: (path: string) => `${path} already exists; name a new file.`,
  saved: (path: string) => `Saved ${path}. It holds all that she knows, unencrypted: keep it private.`,

  restoreSummary: 'Replace everything about her with a backup',
  restored: (date: string, files: number) => `Restored the backup of ${date} (${files} files).`,
  wouldRestore: (date: string, files: number) =>
    `This would replace everything about her with the backup of ${date} (${files} files), and cannot be undone. Add --yes to go ahead.`,
  marksStay:
    'Where she is off, discreet or confidential, she stays so, and a pause of learning stays too. Add --drop-marks to lift them.',
  forgottenStay: 'What you had her forget since then stays forgotten. Add --revive to bring it back.',

  mergeSummary: "Join another machine's backup with this one",
  merged: (date: string) => `Merged the backup of ${date}.`,
  wouldMerge: (date: string) =>
    `Merging the backup of ${date} would make these changes. Add --yes to go ahead.`,
  nothingNew: (date: string) => `The backup of ${date} holds nothing new to merge.`,
  personaDiffers:
    "The two personas differ in these keys. This machine's values stay unless you choose otherwise.",
  conflict: (key: string, ours: string, theirs: string) => `- ${key}: here ${ours}, in the backup ${theirs}`,
  unset: '(not set)',
  howToChoose:
    "To take the backup's values, merge with --yes and --theirs <key,key> or --theirs all. To join two lists, use --both <key,key>.",
  personaChanges: (keys: readonly string[]) => `Persona: ${keys.join(', ')}`,
  noPersona: 'The backup has no persona that can be read, so this one stays.',
  noSuchConflict: (key: string) =>
    `Nothing was merged: the two personas do not differ in a key named ${key}.`,
  cannotJoin: (key: string) => `Nothing was merged: ${key} is not a list that can be joined.`,
  invalidChoice: (why: string) => `Nothing was merged, as these choices make no valid persona: ${why}`,
  mendPersonaFirst:
    'Nothing was merged: persona.yaml has an error. Mend it first, or choose nothing from the backup.',
  personaNotChanged: (why: string) => `Everything was merged, but the persona could not be changed: ${why}`,

  eraseSummary: 'Erase all her data, or what she keeps about one workspace',
  eraseUsage: 'Usage: /persona erase everything|workspace [path] [--yes]',
  nameWorkspace: 'Name the workspace to erase.',
  belongsTo: (path: string, owner: string) => `${path} belongs to the workspace ${owner}. Name that.`,
  oneWorkspace: (path: string) => `what the layers that are on keep about ${path}`,
  everything: 'her persona, her memories and all else',
  wouldErase: (what: string) => `This would erase ${what}, and cannot be undone. Add --yes to go ahead.`,
  includes: 'That includes:',
  erased: (what: string) => `Erased ${what}.`,
  checkPath: 'It was not among /persona workspaces, so check the path.',
  beyondReach: "dsh's own session logs, and any backups outside her folder, are not touched.",
  filesLeft: 'These files were left, and may hold some of it:',
}
