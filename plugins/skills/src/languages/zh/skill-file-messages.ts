import type en from '../en/skill-file-messages.ts'

export default {
  at: (line, problem) => `第 ${line} 行：${problem}`,
  noOpening: '文件必须以 --- 开头，接着写 name 和 description',
  noClosing: '从这里开始的头部信息缺少结尾的 ---',
  noInstructions: '头部信息之后没有步骤说明',
  lookalike: '键后面需要半角冒号和半角空格',
  needsQuotes: '；含有“: ”的值请加上引号',
  noKeys: '需要“name: …”和“description: …”这两行',
  misnamed: (found, wanted) => `文件不存在：请把 ${found} 改名为 ${wanted}`,
  field: {
    missing: '缺失',
    notText: '必须是文本',
    notName: '只能由小写字母和数字组成，用连字符连接',
    tooLong: (limit) => `最多 ${limit} 个字符`,
    noDescription: '必须说明何时使用该技能',
    notFlag: '必须是 true 或 false',
    notFolderName: (name) => `必须与文件夹同名，即“${name}”`,
  },
} satisfies typeof en
