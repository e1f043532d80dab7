import type en from '../en/appearance-messages.ts'

export default {
  chatSummary: 'チャットに表示するものと、ライトの見た目を選ぶ',
  usage: (parts, options) =>
    `"hide" か "show" に続けて ${parts.join(', ')} を指定してください。または "light" に続けて on、off、色、${options.join(', ')} を指定してください。`,
  badColour: (presets) =>
    `色には "mood"、#4d6bfe のような 16 進数、または ${presets.join(', ')} のいずれかを指定してください。`,
  state: (hidden, light) => `非表示: ${hidden.join(', ') || 'なし'}\nライト: ${light.join(', ')}`,
  pictureSummary: 'PNG ファイルを彼女の画像にする',
  pictureUsage: 'PNG ファイルのパスか "default" を指定してください。',
  pictureSet: '画像を変更しました。',
  pictureRemoved: '既定の画像に戻しました。',
  notPng: '画像は変更していません。ファイルが PNG でないか、壊れています。',
  pictureTooLarge: (megabytes) => `画像は変更していません。上限は ${megabytes} MB です。`,
} satisfies typeof en
