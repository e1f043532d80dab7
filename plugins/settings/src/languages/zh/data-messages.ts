import type en from '../en/data-messages.ts'

export default {
  givePath: '请给出文件路径。',
  noFile: (path) => `${path} 处没有文件。`,
  tooLarge: (backupMb, dataMb, files) =>
    `备份最大 ${backupMb} MB，其中的数据最多 ${dataMb} MB、${files} 个文件。`,
  notABackup: '这不是 dsh-persona-core 生成的备份，或者文件已损坏。',
  newerBackup: '这份备份需要更新版本的 dsh-persona-core。',
  badName: (name) => `备份中不能有名为 ${name} 的文件。`,

  backupSummary: '把她的全部数据存进一个新文件',
  nothingToBackUp: (folder) => `${folder} 中没有可备份的内容。`,
  copyInstead: (folder) => `请改为直接复制 ${folder}。`,
  notWritten: (why) => `未能写入备份：${why}`,
  exists: (path) => `${path} 已存在，请换一个新文件名。`,
  saved: (path) => `已保存到 ${path}。其中是她知道的一切，且未加密，请妥善保管。`,

  restoreSummary: '用备份替换她的全部数据',
  restored: (date, files) => `已恢复 ${date} 的备份（${files} 个文件）。`,
  wouldRestore: (date, files) =>
    `她的全部数据将被 ${date} 的备份（${files} 个文件）替换，且无法撤销。加上 --yes 即可执行。`,
  marksStay: '关闭、低调模式、保密的设置以及暂停学习都会保持不变。加上 --drop-marks 可一并解除。',
  forgottenStay: '此后你让她忘记的内容不会回来。加上 --revive 可以找回。',

  mergeSummary: '把另一台电脑的备份合并到本机',
  merged: (date) => `已合并 ${date} 的备份。`,
  wouldMerge: (date) => `合并 ${date} 的备份会带来以下改动。加上 --yes 即可执行。`,
  nothingNew: (date) => `${date} 的备份中没有可合并的新内容。`,
  personaDiffers: '两边的人格在以下各项上不同。如不另行选择，将保留本机的值。',
  conflict: (key, ours, theirs) => `- ${key}：本机为 ${ours}，备份为 ${theirs}`,
  unset: '（未设置）',
  howToChoose:
    '要采用备份的值，请在 --yes 之外加上 --theirs <键,键> 或 --theirs all。要合并两边的列表，请用 --both <键,键>。',
  personaChanges: (keys) => `人格：${keys.join('、')}`,
  noPersona: '备份中没有可读取的人格，因此保留现在的人格。',
  noSuchConflict: (key) => `未合并：两边的人格没有名为 ${key} 的差异项。`,
  cannotJoin: (key) => `未合并：${key} 不是可以合并的列表。`,
  invalidChoice: (why) => `这样选择得不到有效的人格，因此未合并：${why}`,
  mendPersonaFirst: '未合并：persona.yaml 有错误。请先修正，或者不选用备份中的值。',
  personaNotChanged: (why) => `其余内容都已合并，但未能修改人格：${why}`,

  eraseSummary: '清除她的全部数据，或某个工作区的数据',
  eraseUsage: '用法：/persona erase everything|workspace [路径] [--yes]',
  nameWorkspace: '请指定要清除的工作区。',
  belongsTo: (path, owner) => `${path} 属于工作区 ${owner}，请指定该工作区。`,
  oneWorkspace: (path) => `已开启的各层记下的关于 ${path} 的内容`,
  everything: '她的人格、记忆和其他一切',
  wouldErase: (what) => `这将清除${what}，且无法撤销。加上 --yes 即可执行。`,
  includes: '其中包括：',
  erased: (what) => `已清除${what}。`,
  checkPath: '它不在 /persona workspaces 之中，请检查路径。',
  beyondReach: 'dsh 自己的会话日志和数据文件夹之外的备份不受影响。',
  filesLeft: '以下文件未被清除，可能仍含有部分内容：',
} satisfies typeof en
