import type en from '../en/persona-file-messages.ts'

export default {
  missing: '文件不存在',
  notUtf8: '无法读取：请以 UTF-8 保存',
  unreadable: (cause) => `无法读取：${cause}`,
  lastGoodInUse: (problem, name) => `${problem}。修好之前，继续使用最近一次有效的人格（${name}）。`,
  defaultDamaged: '默认人格已损坏。请重新安装 dsh-persona-core。',
  conflict: 'persona.yaml 刚刚在别处被修改，因此没有写入。',
  mendFirst: '没有做任何修改。请先修好文件，或将它重置。',
  thePersona: '人格',
  refused: (problems) => `${problems}。没有做任何修改。`,
  nothingToUndo: '没有可以撤销的修改。',
  noSuchChange: (id) => `没有编号为 ${id} 的修改。`,
  alreadyUndone: (id) => `修改 ${id} 已经撤销过了。`,
  changedAgain: (key) => `${key} 之后又被修改过。请先撤销后面的修改。`,
  noSuchSnapshot: (name) => `没有名为“${name}”的快照。`,
  snapshotExists: (name) => `已经有名为“${name}”的快照了。`,
  snapshotsFull: (limit) => `快照最多 ${limit} 个。请先删除一个。`,
} satisfies typeof en
