// The YAML view. Its editor is a script of its own, which is fetched when the view is first opened.

import type { Problem } from '@persona-core/schema'
import { Notice } from '@persona-core/ui'
import { type MutableRefObject, useEffect, useRef, useState } from 'react'
import { ask } from '../api.ts'
import type * as CodeMirror from './codemirror.ts'
import { useText } from './text.ts'

let library: typeof CodeMirror | undefined

async function loadLibrary(): Promise<typeof CodeMirror> {
  if (library) return library
  const url = URL.createObjectURL(new Blob([await ask('persona.editorScript')], { type: 'text/javascript' }))
  library = (await import(url).finally(() => URL.revokeObjectURL(url))) as typeof CodeMirror
  return library
}

interface YamlEditorProps {
  /** Holds the editor for as long as it shows. */
  readonly editor: MutableRefObject<CodeMirror.CodeEditor | undefined>
  readonly text: string
  readonly errors: readonly Problem[]
  readonly warnings: readonly Problem[]
  onChange(text: string): void
}

export function YamlEditor(props: YamlEditorProps) {
  const t = useText()
  const { editor, text, errors, warnings } = props
  const parent = useRef<HTMLDivElement>(null)
  const [loaded, setLoaded] = useState<typeof CodeMirror | 'failed' | undefined>(library)
  const latest = useRef(props)
  latest.current = props

  useEffect(() => void loadLibrary().then(setLoaded, () => setLoaded('failed')), [])
  useEffect(() => {
    if (typeof loaded !== 'object' || !parent.current) return
    const opened = loaded.openEditor(parent.current, (typed) => latest.current.onChange(typed))
    editor.current = opened
    return () => {
      opened.destroy()
      editor.current = undefined
    }
  }, [loaded, editor])
  useEffect(() => editor.current?.show(text, errors, warnings))

  if (loaded === 'failed') return <Notice tone="error">{t.editorFailed}</Notice>
  return <div ref={parent} className="pc-yaml pc-mono" aria-busy={!loaded} />
}
