type Words = readonly string[]

export default {
  chatSummary: 'Choose what is drawn in the chat, and how the light looks',
  usage: (parts: Words, options: Words) =>
    `Give "hide" or "show" with any of: ${parts.join(', ')}. Or give "light" with on, off, a colour, or any of: ${options.join(', ')}.`,
  badColour: (presets: Words) =>
    `A colour is "mood", a hex value such as #4d6bfe, or one of: ${presets.join(', ')}.`,
  state: (hidden: Words, light: Words) =>
    `Hidden: ${hidden.join(', ') || 'nothing'}\nLight: ${light.join(', ')}`,
  pictureSummary: 'Give her a picture from a PNG file',
  pictureUsage: 'Give the path of a PNG file, or "default".',
  pictureSet: 'She has a new picture.',
  pictureRemoved: 'She has the default picture again.',
  notPng: 'Her picture was not changed: the file is not a PNG, or it is damaged.',
  pictureTooLarge: (megabytes: number) => `Her picture was not changed: it may be at most ${megabytes} MB.`,
}
