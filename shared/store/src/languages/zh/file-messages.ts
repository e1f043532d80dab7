import type en from '../en/file-messages.ts'

export default {
  unreadable: (file, cause) => `无法读取 ${file}，已保持原样：${cause}`,
  lineSkipped: (file, line, cause) => `已跳过 ${file} 的第 ${line} 行，并保持原样：${cause}`,
  oversize: (file, kilobytes) => `${file} 超过了 ${kilobytes} KB 的上限`,
  locked: (file) => `${file} 被另一个进程锁定`,
  notUtf8: '文件不是以 UTF-8 保存的',
  notJson: () => '不是有效的 JSON',
  newerVersion: '它由更新版本的 dsh-persona-core 写入',
  unknownVersion: (version) => `无法识别版本 ${version}`,
  keepChanging: (folder) => `${folder} 中的文件一直在变动。`,
  restoreFailed: (cause) => `无法写入备份，因此没有做任何修改：${cause}`,
} satisfies typeof en
