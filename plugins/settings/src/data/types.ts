export interface BackupSummary {
  /** When the backup was made. */
  readonly at: number
  readonly files: number
  readonly restored: boolean
}

interface Flags {
  /** Without it, restoring and erasing only say what they would do. */
  readonly confirmed?: boolean
  /** Also lifts off, discreet, confidential and the pause of learning, which otherwise stay. */
  readonly dropMarks?: boolean
}

/** Each as `[input, output]`. */
export interface DataActions {
  'data.summary': [object, { folder: string; files: number; bytes: number }]
  'data.backup': [object, { name: string; base64: string }]
  'data.restore': [({ base64: string } | { path: string }) & Flags, BackupSummary]
  /** Of the answer to a confirmed one, the third line and those after it name the files that were left. */
  'data.erase': [({ scope: 'everything' } | { scope: 'workspace'; workspace?: string }) & Flags, string]
}
