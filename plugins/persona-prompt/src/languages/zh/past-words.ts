import type en from '../en/past-words.ts'

export default {
  terms: (her): Record<string, string> => ({ ni: `[你您]|${her}` }),
  asksAboutHerPast: [
    '{ni}的?(?:过去|過去|以前|从前|往事|经历|身世|故事|小时候|童年|上一?份工作|前公司|老团队|之前(?:的(?:工作|公司|团队)|是做|在哪|做什么))',
    '(?:说说|讲讲|聊聊)(?:[你您]自己|以前|过去)',
    '(?:认识|遇到|遇见)我[之以]前',
    '(?<!我)(?:以前|过去)(?:发生|经历)[过了]?什么',
  ],
  asksHerInPastTense: ['[你您][^。！？]{0,20}(?:过|当时|那时|曾经)[^。！？]{0,20}(?:吗|？)'],
} satisfies typeof en
