export default {
  tooLarge: (kilobytes: number) =>
    `Nothing was imported: notes may be at most ${kilobytes} KB. Split the file.`,
  tooMany: (most: number) => `Nothing was imported: notes may hold at most ${most} items. Split the file.`,
  noItems: 'Nothing was imported: these notes hold no items. Headings and code blocks are not items.',
}
