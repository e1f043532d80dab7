import type en from '../en/doctor-messages.ts'

export default {
  summary: '检查宿主、数据和各层',
  healthy: '没有发现问题。',
  dataReadable: (folder) => `数据：${folder}（可读取）`,
  dataFaulty: (folder) => `数据：${folder}（请看警告）`,
  section: {
    unsent: '人格段落：尚未发送',
    reached: '人格段落：已送达模型',
    dropped: '人格段落：被丢弃',
  },
  sectionDropped:
    '人格段落没有送达模型。像 minimal 这样自带完整系统提示词的预设会丢弃其他所有段落，请换一个预设。',
  unwritable: (cause) => `数据文件夹无法写入，因此什么都不会保存：${cause}`,
  neighbour: {
    row: (id) => `行“${id}”`,
    section: (name) => `段落“${name}”`,
    warning: (found) =>
      `另一个人格或记忆插件也已启用（${found}），模型可能会收到两个角色，或重复的记忆。请在 cordis.patch.yml 中停用其中一个。`,
  },
  failure: (text, times) => `发生了 ${times} 次内部错误（${text}）`,
} satisfies typeof en
