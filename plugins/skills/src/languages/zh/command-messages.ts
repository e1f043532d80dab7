import type en from '../en/command-messages.ts'
import page from './page-text.ts'

export default {
  summaries: {
    list: '列出她的技能和等待批准的提案',
    show: '查看技能及其版本，或某个版本的改动',
    learn: '根据本会话最近的工作生成技能',
    accept: '批准新技能或新版本',
    reject: '拒绝新技能或新版本',
    disable: '停用技能，但保留它',
    enable: '重新启用已停用的技能',
    rollback: '把技能恢复到较早的版本',
    scope: '让技能只用于本工作区，或用于所有工作区',
    merge: '让她提议把两个技能合为一个',
    delete: '删除技能及其所有版本',
    export: '把技能写入仓库，供团队使用',
  },
  done: {
    learn: '她正在研究本会话最近的工作。稍后可用 /persona skills 查看结果。',
    accept: (name, version) => `已批准 ${name} 的版本 ${version}。她从下一步起就会使用。`,
    reject: (name, kept) => `已拒绝 ${name} 的提案。${kept ? `继续使用版本 ${kept}。` : ''}`,
    disable: (name) => `已停用 ${name}。`,
    enable: (name) => `已启用 ${name}。`,
    rollback: (name, version) => `已回滚 ${name}。较早的内容作为版本 ${version} 使用。`,
    scope: (name, scope) => `${name} 的使用范围：${scope}`,
    merge: (name) => `合并后的 ${name} 正在等你批准。可用 /persona skills show ${name} 查看。`,
    delete: (name) => `已删除 ${name} 及其所有版本。`,
    export: (path) => `已写入 ${path}。提交后即可共享。在这里，dsh 会改用这份副本。`,
  },
  everywhere: '所有工作区',
  list: {
    here: '本工作区：',
    everywhere: '所有工作区：',
    notServed: '这里的 dsh 没有技能服务，因此不会提供或学习技能。',
    none: '还没有技能。完成一项工作后，可用 /persona skills learn 生成。',
    proposalHint: '可用 /persona skills show|accept|reject <名称> 处理提案。',
    unusedHint:
      '不再使用的技能可用 /persona skills disable <名称> 停用，或用 /persona skills merge <名称> <另一个> 合并。',
  },
  study: {
    proposed: (date) => `上次研究（${date}）提出了一个提案`,
    nothing: (date) => `上次研究（${date}）没有留下任何内容`,
    refused: (date) => `上次研究（${date}）的草稿未通过检查`,
  },
  facts: {
    version: (number) => `版本 ${number}`,
    disabled: '已停用',
    proposed: '新技能',
    dormant: '未采用',
    broken: '已损坏',
    yours: '你自己写的',
    waiting: (number) => `版本 ${number} 等你批准`,
    uses: (count, succeeded, failed) => `使用 ${count} 次，成功 ${succeeded}，失败 ${failed}`,
    unused: '长期未用',
    shadowed: '实际使用的是另一个同名技能',
  },
  detail: {
    title: (name, scope, facts) => `${name}，用于 ${scope}（${facts}）`,
    version: (number, date, origin, status) => `版本 ${number}，${date}，${origin}，${status}。`,
    rollback: (number) => `回滚到版本 ${number}`,
    triggers: page.triggers,
    statuses: {
      proposed: '待批准',
      accepted: '已批准',
      rejected: '已拒绝',
      superseded: '未答复',
    },
    evidence: (evidence) => `依据：${evidence}。`,
    turn: (session, turn) => `会话 ${session} 第 ${turn} 轮`,
    changes: (number) => `版本 ${number} 的改动：`,
    replaces: (name) => `批准后会停用 ${name}。`,
  },
  status: (active, waiting) =>
    `她在这里有 ${active} 个技能。${waiting > 0 ? `还有 ${waiting} 个提案等你批准。` : ''}`,
  doctor: {
    noService: 'dsh 的技能服务没有加载，因此不会提供或学习技能。文件仍然保留。',
    broken: (problem) => `有一个技能已损坏，已保持原样：${problem}`,
  },
  erased: {
    whole: (name) => `技能 ${name}`,
    part: (name) => `技能 ${name} 中的相关内容`,
  },
} satisfies typeof en
