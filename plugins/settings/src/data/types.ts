export interface BackupSummary {
  /** When the backup was made. */
  readonly at: number
  readonly files: number
  readonly restored: boolean
}

/** Each as `[input, output]`. Without `confirmed`, restoring and erasing only say what they would do. */
export interface DataActions {
  'data.summary': [object, { folder: string; files: number; bytes: number }]
  'data.backup': [object, { name: string; base64: string }]
  'data.restore': [({ base64: string } | { path: string }) & { confirmed?: boolean }, BackupSummary]
  'data.erase': [
    ({ scope: 'everything' } | { scope: 'workspace'; workspace?: string }) & { confirmed?: boolean },
    string,
  ]
}
