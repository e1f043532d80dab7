import { describe, expect, it } from 'vitest'
import { RIN, speaker } from '../../test/voices.ts'

const say = speaker(RIN)
const S = '私は書きます。'
const HERS = 'あたしは書く。'

describe('what is never touched', () => {
  it.each([
    ['a fence', `\`\`\`js\n${S}\n\n${S}\n\`\`\``],
    ['a tilde fence', `~~~\n\`\`\`\n${S}\n~~~`],
    ['a longer fence', `\`\`\`\`\n\`\`\`\n${S}\n\`\`\`\n${S}\n\`\`\`\``],
    ['a fence in a list', `1. a\n   - b\n     \`\`\`\n     ${S}\n\n     ${S}\n     \`\`\``],
    ['a fence with CRLF', `\`\`\`\r\n${S}\r\n\r\n${S}\r\n\`\`\`\r`],
    ['indented code', `    ${S}\n\n\t${S}`],
    ['inline code', `\`${S}\` \`\`a\`${S}\`\``],
    ['inline code over two lines', `\`a\n${S}\``],
    ['unclosed inline code', `\`${S}`],
    ['a URL', `https://example.com/${S}${S}`],
    ['a link', `[${S}](/${S} "${S}")`],
    ['a definition', `[私]: /${S}`],
    ['paths', '/home/私/a ~/私のメモ 私の日記.txt C:\\Users\\私\\b 私/あなた/c.md'],
    ['a block of HTML', `<div>\n${S}\n</div>`],
    ['a comment', `<!--\n\n${S}\n\n-->`],
    ['inline HTML', `a <b title="${S}"> <code>${S}</code>`],
    ['maths', `$${S}$ \\(${S}\\)\n\n$$\n${S}\n\n${S}\n$$`],
    ['an error message', `TypeError: ${S}${S}\nエラー：${S}\nbash: ${S}\nerror TS2304: ${S}`],
    ['an announced error message', `次のエラーが出た：\n\n${S}${S}`],
    ['quotations', `「${S}『${S}』${S}」 "${S}" “${S}” '${S}'`],
    ['a quotation of two paragraphs', `「${S}\n\n${S}」`],
    ['a blockquote and its lazy line', `> ${S}\n${S}`],
    ['a table', `| ${S} |\n| - |\n| ${S} |`],
  ])('keeps %s, and rewrites the prose around it', (_name, kept) => {
    expect(say(`${S}\n\n${kept}\n\n${S}`)).toBe(`${HERS}\n\n${kept}\n\n${HERS}`)
  })

  it.each([
    ['an unclosed fence', `\`\`\`\n${S}\n\n${S}`],
    ['a fence that has lost its indent', `- a\n  \`\`\`\n${S}\n  \`\`\``],
    ['a letter', `山田様\n\n${S}`],
    ['a letter with a subject', `件名：日程\n\n${S}`],
  ])('keeps all of %s', (_name, kept) => {
    expect(say(`${S}\n\n${kept}`)).toBe(`${HERS}\n\n${kept}`)
  })
})

describe('what is prose', () => {
  it.each([
    ['a heading', '## %'],
    ['a nested list', '- a\n    - %\n\n      %'],
    ['text after a price', '$5だ。%'],
    ['a task', '- [ ] %'],
    ['text around code', '%`a|b`%'],
    ['text around a link', '%[a](https://example.com)%'],
    ['text around a quotation', '%「a」%'],
    ['text after a fence in a list', '1. a\n   ```\n   b\n   ```\n   %'],
    ['text after an error that was fenced', 'エラーはこれ：\n```\nb\n```\n%'],
  ])('rewrites %s', (_name, shape) => {
    expect(say(shape.replaceAll('%', S))).toBe(shape.replaceAll('%', HERS))
  })

  it('rewrites around a path or a number', () => {
    expect(say('私はsrc/a.tsを3.5秒で読みました。')).toBe('あたしはsrc/a.tsを3.5秒で読んだ。')
  })
})
