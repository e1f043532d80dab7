import type { ToolCall } from 'dsh-persona-core-state'

/** Tool calls in short: `edit` is an edit of a file, and any other line is a command, which failed if it begins with `!`. */
export function calls(...lines: (string | [line: string, result: string])[]): ToolCall[] {
  return lines.map((entry) => {
    const [line, result] = typeof entry === 'string' ? [entry, ''] : entry
    const call =
      line === 'edit'
        ? { name: 'edit', arguments: {} }
        : { name: 'bash', arguments: { command: line.replace(/^!/, '') } }
    return { ...call, ok: !line.startsWith('!'), result, nested: false, author: 'outside' }
  })
}
