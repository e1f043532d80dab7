// Each message gets the name of the field that it is about.

export default {
  missing: (field: string) => `${field} is missing.`,
  unknown: (field: string) => `${field} is not known.`,
  notText: (field: string) => `${field} must be text.`,
  notNumber: (field: string) => `${field} must be a number.`,
  notInteger: (field: string) => `${field} must be a whole number.`,
  notFlag: (field: string) => `${field} must be true or false.`,
  notList: (field: string) => `${field} must be a list.`,
  notOneOf: (field: string, options: string) => `${field} must be one of: ${options}.`,
  empty: (field: string) => `${field} must not be empty.`,
  tooShort: (field: string, limit: string) => `${field} is too short: its length must be at least ${limit}.`,
  tooLong: (field: string, limit: string) => `${field} is too long: its length may be at most ${limit}.`,
  tooSmall: (field: string, limit: string) => `${field} must be at least ${limit}.`,
  notAbove: (field: string, limit: string) => `${field} must be more than ${limit}.`,
  tooLarge: (field: string, limit: string) => `${field} may be at most ${limit}.`,
  wrongForm: (field: string) => `${field} is not in the expected form.`,
  named: (path: string) => `"${path}"`,
  whole: 'The content',
}
