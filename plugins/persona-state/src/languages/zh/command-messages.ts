import type en from '../en/command-messages.ts'

export default {
  hidden: '这是私人内容，而低调模式已开启。如果仍要查看，请加上 --reveal。',
  tooLong: (limit) => `命令最多 ${limit} 个字符。`,
  noSuchCommand: '当前启用的层中没有这个子命令。',
  layerOff: '负责此操作的层没有启用。',
  usage: (line) => `用法：${line}`,
  help: {
    summary: '显示本列表',
    fromLayer: (layer) => `其他（${layer}）`,
    groups: {
      overview: '查看她的状况',
      privacy: '关闭她，或保护隐私',
      character: '塑造她的性格和说话方式',
      memory: '查看和更正她的记忆',
      skills: '管理她学会的技能',
      relationship: '关照她的心情和你们的纪念日',
      data: '迁移、备份或清除数据',
    },
  },
  import: {
    summary: '导入文件，类型按内容判断',
    noPath: '请给出文件的路径。',
    tooLarge: (megabytes) => `导入的文件最大为 ${megabytes} MB。`,
    noFile: (path) => `${path} 处没有文件。`,
    noImporter: '当前启用的层都不能导入文件。',
    unknownKind: (kinds) => `没有导入任何内容。可以导入的是：${kinds.join('、')}。`,
  },
  learning: {
    summary: '暂停或恢复从对话中学习',
    paused: '学习已暂停。她只会记住你要求记住的事，以及暂停前你说过的话。',
    running: '学习没有暂停：她会自己从对话中学习。',
    disabled: (layer, setting) => `${layer} 的学习已被该行配置中的 \`${setting}\` 关闭。`,
  },
  preview: {
    summary: '原样显示模型收到的段落和提示，以及它们的大小',
    section: (tokens) => `系统提示词段落（约 ${tokens} 个 token）`,
    cues: (tokens) => `当前有效的提示，仅在历史中没有时才发送（约 ${tokens} 个 token）`,
    none: '（无）',
  },
  erasure: {
    unreadableSwitches: (file, cause) => `没有做任何修改：无法读取备份中的 ${file}（${cause}）。`,
    incomplete: (faults) => `有些内容未能清除。${faults}`,
    lines: (count, file) => `${file} 中的 ${count} 行`,
  },
  sessionsUnreadable: 'dsh 目前无法读取会话',
} satisfies typeof en
