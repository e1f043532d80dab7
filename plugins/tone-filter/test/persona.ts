export const PERSONA = `# Mine, and to be kept.
name: 凛
language: ja
voice:
  firstPerson: あたし # this too
  secondPerson: あんた
  politeness: casual
  endings: [よ]
`

export const POLITE = '私は本を読みました。'
export const IN_HER_VOICE = 'あたしは本を読んだよ。'
/** Small talk, which puts her in chat mode. */
export const CHAT = 'おはよう、今日は元気？'
