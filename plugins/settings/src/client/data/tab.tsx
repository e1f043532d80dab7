import {
  announce,
  Button,
  base64Of,
  ConfirmButton,
  Dialog,
  download,
  FileButton,
  Hint,
  Loaded,
  Notice,
  Row,
  Section,
  Select,
  Switch,
  Time,
  useLanguage,
} from '@persona-core/ui'
import { useState } from 'react'
import { MAX_BACKUP_MB, MB } from '../../data/limits.ts'
import type { BackupSummary, DataActions } from '../../data/types.ts'
import { act, ask, useQuery } from '../api.ts'
import { Merge } from './merge.tsx'
import { useText } from './text.ts'

export function DataTab() {
  return (
    <>
      <Loaded query={useQuery('data.summary')}>{(summary) => <Backups {...summary} />}</Loaded>
      <Loaded query={useQuery('places')}>{({ workspaces }) => <Erasing workspaces={workspaces} />}</Loaded>
    </>
  )
}

async function downloadBackup() {
  const { name, base64 } = await ask('data.backup')
  const response = await fetch(`data:;base64,${base64}`)
  download(name, await response.blob())
}

function KeepMarks({ keep, onChange }: { keep: boolean; onChange(keep: boolean): void }) {
  const t = useText()
  return (
    <Row title={t.keepMarks} description={t.keepMarksHint}>
      <Switch label={t.keepMarks} checked={keep} onChange={onChange} />
    </Row>
  )
}

function Backups({ folder, files, bytes, leftOut }: DataActions['data.summary'][1]) {
  const t = useText()
  const [chosen, setChosen] = useState<BackupSummary & { base64: string }>()
  const [keepMarks, setKeepMarks] = useState(true)
  const [revive, setRevive] = useState(false)
  const [amount, unit] = bytes < MB ? [bytes / 1024, 'KB'] : [bytes / MB, 'MB']
  const size = `${amount.toLocaleString(useLanguage(), { maximumFractionDigits: 1 })} ${unit}`

  async function inspect(file: File) {
    const base64 = await base64Of(file)
    setKeepMarks(true)
    setRevive(false)
    setChosen({ base64, ...(await ask('data.restore', { base64 })) })
  }

  async function restore(base64: string) {
    await act('data.restore', { base64, confirmed: true, dropMarks: !keepMarks, revive })
    announce(t.restored)
  }

  return (
    <Section title={t.keep} description={t.where(folder, files, size)}>
      <Row title={t.backup} description={t.backupHint}>
        <Button onClick={downloadBackup}>{t.download}</Button>
      </Row>
      {leftOut && <Hint>{t.leftOut(leftOut.join(', '))}</Hint>}
      <Merge />
      <Row title={t.restoreTitle} description={t.restoreHint}>
        <FileButton accept=".dsh-backup" maxMegabytes={MAX_BACKUP_MB} onFile={inspect}>
          {t.choose}
        </FileButton>
      </Row>
      {chosen && (
        <Dialog
          danger
          title={t.restoreTitle}
          confirm={t.restore}
          onConfirm={() => restore(chosen.base64)}
          onClose={() => setChosen(undefined)}
        >
          <p>{t.restoreWarning}</p>
          <KeepMarks keep={keepMarks} onChange={setKeepMarks} />
          {chosen.notes && (
            <Row title={t.revive} description={chosen.notes.join(' ')}>
              <Switch label={t.revive} checked={revive} onChange={setRevive} />
            </Row>
          )}
          <Hint>
            {t.made} <Time at={chosen.at} /> · {t.files(chosen.files)}
          </Hint>
        </Dialog>
      )}
    </Section>
  )
}

/** A long path is cut off at its end, which is the part that tells projects apart. */
const nameFirst = (path: string) => `${path.split(/[\\/]/).at(-1)} · ${path}`

function Erasing({ workspaces }: { workspaces: readonly string[] }) {
  const t = useText()
  const [wanted, setWanted] = useState<string>()
  const [keepMarks, setKeepMarks] = useState(true)
  const [remaining, setRemaining] = useState<string[]>([])
  const workspace = workspaces.find((path) => path === wanted) ?? workspaces[0]

  async function erase(what: DataActions['data.erase'][0]) {
    const said = await act('data.erase', { ...what, confirmed: true })
    setRemaining(said.split('\n').slice(2))
    setKeepMarks(true)
    announce(t.erased)
  }

  return (
    <Section title={t.erasing} description={t.beyond}>
      <Row title={t.workspace} description={workspace ? t.workspaceHint : t.noWorkspaces}>
        {workspace && (
          <>
            <Select
              label={t.workspace}
              value={workspace}
              options={Object.fromEntries(workspaces.map((path) => [path, nameFirst(path)]))}
              onChange={setWanted}
            />
            <ConfirmButton
              variant="danger"
              title={t.eraseWorkspace}
              message={t.workspaceWarning(workspace)}
              onConfirm={() => erase({ scope: 'workspace', workspace })}
            >
              {t.eraseWorkspace}
            </ConfirmButton>
          </>
        )}
      </Row>
      <Row title={t.everything} description={t.everythingHint}>
        <ConfirmButton
          variant="danger"
          title={t.eraseEverything}
          message={keepMarks ? t.everythingWarning : `${t.everythingWarning} ${t.marksLifted}`}
          onConfirm={() => erase({ scope: 'everything', dropMarks: !keepMarks })}
        >
          {t.eraseEverything}
        </ConfirmButton>
      </Row>
      <KeepMarks keep={keepMarks} onChange={setKeepMarks} />
      {remaining.length > 0 && <Notice tone="warning">{[t.remaining, ...remaining].join('\n')}</Notice>}
    </Section>
  )
}
