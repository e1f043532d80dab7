import type en from '../en/merge-messages.ts'

export default {
  failed: (why) => `未能合并，数据没有任何改动：${why}`,
  unreadable: {
    ours: (file, why) => `无法读取本机的 ${file}（${why}）。`,
    theirs: (file, why) => `无法读取备份中的 ${file}（${why}）。`,
  },
  tooLarge: '两边合在一起会超过文件的大小上限。',
  layerOff: (layer) => `${layer} 层已关闭，备份中属于它的部分不会合并。开启后再合并一次即可。`,
  mayRevive: 'memory 层已关闭，无法判断备份之后忘记了哪些内容，恢复时它们也会回来。',
  relationship: '亲密度和信任取较高的一方，相识的日子取较早的一方。',
  offEverywhere: '与另一台电脑一致，她在所有地方都会关闭。',
  learningPaused: '与另一台电脑一致，学习会暂停。',
  discreet: '与另一台电脑一致，低调模式会开启。',
  marked: {
    off: (folder) => `设为关闭：${folder}`,
    confidential: (folder) => `设为保密：${folder}`,
  },
  sameProject: (there, here) => `${there} 与 ${here} 是同一个项目。`,
  waitsForClone: (path) => `本机还没有 ${path}。打开它的克隆后，相关记忆会自动跟过去。`,
  waitsForLink: (path) =>
    `本机没有 ${path}。要把相关记忆交给某个文件夹，请在那里运行：/persona workspaces link ${path}`,
} satisfies typeof en
