import { useEffect, useState } from 'react'
import { client } from '../actions.ts'
import defaultPicture from '../default-picture.svg'
import { useDiscreet } from '../discreet.tsx'

const { useQuery, ask } = client<{
  appearance: [object, { pictureRevision: string | null }]
  picture: [object, string | null]
}>()

/** A picture may be megabytes, so it is fetched once for each revision and not with every change. */
let latest: { revision: string; base64: Promise<string | null> } | undefined

function fetchPicture(revision: string): Promise<string | null> {
  if (latest?.revision !== revision) {
    const base64 = ask('picture').catch(() => {
      latest = undefined
      return null
    })
    latest = { revision, base64 }
  }
  return latest.base64
}

/** Her picture, `size` pixels wide. In discreet mode it is the default one. */
export function Picture({ size }: { size: number }) {
  const revision = useQuery('appearance').data?.pictureRevision
  const wanted = useDiscreet() ? null : revision
  const [base64, setBase64] = useState<string | null>(null)

  useEffect(() => {
    let isCurrent = true
    if (wanted) void fetchPicture(wanted).then((fetched) => isCurrent && setBase64(fetched))
    return () => {
      isCurrent = false
    }
  }, [wanted])

  const src = wanted && base64 ? `data:image/png;base64,${base64}` : defaultPicture
  return (
    <img className="pc-picture" src={src} alt="" width={size} height={size} onError={() => setBase64(null)} />
  )
}
