import { useRef } from 'react'
import { useTask } from '../task.ts'
import { words } from '../words.ts'
import { Button, type ButtonProps } from './buttons.tsx'

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

/** A file's bytes as actions take them. */
export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ''))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(file)
  })
}

interface FileButtonProps extends ButtonProps {
  readonly accept: string
  /** A larger file is refused before it is read. */
  readonly maxMegabytes: number
  onFile(file: File): unknown
}

export function FileButton({ accept, maxMegabytes, onFile, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null)
  const [busy, run] = useTask()

  function take(file: File) {
    if (file.size > maxMegabytes * 2 ** 20) throw new Error(words().tooLarge(file.name, maxMegabytes))
    return onFile(file)
  }

  return (
    <span aria-busy={busy}>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0]
          // Otherwise choosing the same file again, once it is mended, would do nothing.
          target.value = ''
          if (file) void run(() => take(file))
        }}
      />
    </span>
  )
}
