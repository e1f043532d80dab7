export default {
  unreadable: (file: string, cause: string) => `${file} cannot be read, and is left as it is: ${cause}`,
  lineSkipped: (file: string, line: number, cause: string) =>
    `${file} line ${line} is skipped, and left as it is: ${cause}`,
  oversize: (file: string, kilobytes: number) => `${file} is over its limit of ${kilobytes} KB`,
  locked: (file: string) => `${file} is locked by another process`,
  notUtf8: 'it is not saved as UTF-8',
  notJson: (parserMessage: string) => parserMessage,
  newerVersion: 'it was written by a newer version of dsh-persona-core',
  unknownVersion: (version: number) => `version ${version} is not known`,
  keepChanging: (folder: string) => `the files in ${folder} keep changing.`,
  restoreFailed: (cause: string) => `The backup could not be written, so nothing was changed: ${cause}`,
}
