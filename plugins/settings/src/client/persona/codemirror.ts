// CodeMirror, set up for persona.yaml. It is built apart, as lib/yaml-editor.js, so import only types from here.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { yaml } from '@codemirror/lang-yaml'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint'
import { Transaction } from '@codemirror/state'
import { EditorView, keymap, lineNumbers } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import type { Problem } from '@persona-core/schema'

export interface CodeEditor {
  /** Cheap when nothing has changed, so that it can follow every render. */
  show(text: string, errors: readonly Problem[], warnings: readonly Problem[]): void
  showLine(line: number): void
  destroy(): void
}

/** The colours are in styles.css, with the host's tokens for light and dark. */
const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.propertyName, class: 'pc-yaml-key' },
  { tag: tags.comment, class: 'pc-yaml-comment' },
])

export function openEditor(parent: HTMLElement, onChange: (text: string) => void): CodeEditor {
  const shown = { text: '', problems: '' }
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      lintGutter(),
      history(),
      // Tab is left alone, so that the keyboard can leave the editor.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      yaml(),
      syntaxHighlighting(HIGHLIGHTS),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'persona.yaml', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged || transactions.some((change) => change.annotation(Transaction.remote))) return
        // CodeMirror knows only "\n", and a file keeps the line endings that it had.
        shown.text = state.doc.sliceString(0, undefined, shown.text.includes('\r\n') ? '\r\n' : '\n')
        onChange(shown.text)
      }),
    ],
  })
  const lineAt = (line: number) => view.state.doc.line(Math.min(line, view.state.doc.lines))

  function diagnosticsOf(problems: readonly Problem[], severity: Diagnostic['severity']): Diagnostic[] {
    return problems.map(({ line = 1, message }) => {
      const { from, to } = lineAt(line)
      return { from, to, severity, message }
    })
  }

  return {
    show(text, errors, warnings) {
      if (text !== shown.text) {
        Object.assign(shown, { text, problems: '' })
        view.dispatch({
          changes: { from: 0, to: view.state.doc.length, insert: text },
          annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
        })
      }
      const problems = JSON.stringify([errors, warnings])
      if (problems === shown.problems) return
      shown.problems = problems
      const diagnostics = [...diagnosticsOf(errors, 'error'), ...diagnosticsOf(warnings, 'warning')]
      view.dispatch(setDiagnostics(view.state, diagnostics))
    },
    showLine(line) {
      const { to } = lineAt(line)
      view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: 'center' }) })
      view.focus()
    },
    destroy: () => view.destroy(),
  }
}
