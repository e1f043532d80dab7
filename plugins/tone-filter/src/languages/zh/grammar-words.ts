// The words that only the rule for Chinese needs.

export default {
  /** 你 is part of a word or an idiom here, or has no polite form. */
  notAddress:
    '迷你 你们 你們 你俩 你我 你死我活 你来我往 你争我夺 你追我赶 你情我愿 你中有我 我中有你 你一言 你侬我侬 你方 你推我 你争我抢 你好世界 你好，世界'.split(
      ' ',
    ),
}
