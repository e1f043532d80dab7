import {
  announce,
  Button,
  base64Of,
  dictionary,
  FileButton,
  Inline,
  Loaded,
  Picture,
  Row,
  Section,
  Switch,
} from '@persona-core/ui'
import { PARTS } from '../../appearance/options.ts'
import type { Appearance, ChatPart } from '../../contract/index.ts'
import { appearanceText } from '../../languages/appearance-text.ts'
import { act, useQuery } from '../api.ts'
import { LightOptions } from './light-options.tsx'

const useText = dictionary(appearanceText)

/** Room for a photograph straight from a phone. It is made small before it is sent. */
const MAX_UPLOAD_MB = 32
/** Four times the largest size at which it is drawn, which is enough for any screen. */
const PICTURE_WIDTH = 256

/** A small square PNG of any image that the browser can read, cut as the picture is when it is drawn. */
async function toSmallPng(file: File): Promise<Blob> {
  const image = await createImageBitmap(file)
  const side = Math.min(image.width, image.height)
  const canvas = new OffscreenCanvas(PICTURE_WIDTH, PICTURE_WIDTH)
  const context = canvas.getContext('2d')
  if (context) context.imageSmoothingQuality = 'high'
  context?.drawImage(image, (image.width - side) / 2, 0, side, side, 0, 0, PICTURE_WIDTH, PICTURE_WIDTH)
  return canvas.convertToBlob()
}

export function AppearanceTab() {
  const t = useText()
  return (
    <Loaded query={useQuery('appearance')}>
      {(appearance) => (
        <>
          <PictureSection isDefault={appearance.pictureRevision === null} />
          <Section title={t.light}>
            <PartRow part="light" appearance={appearance} />
            <LightOptions light={appearance.light} />
          </Section>
          <Section title={t.shown}>
            {PARTS.filter((part) => part !== 'light').map((part) => (
              <PartRow key={part} part={part} appearance={appearance} />
            ))}
          </Section>
        </>
      )}
    </Loaded>
  )
}

function PictureSection({ isDefault }: { isDefault: boolean }) {
  const t = useText()

  async function upload(file: File) {
    const png = await toSmallPng(file).catch((cause) => {
      throw new Error(t.notAnImage(file.name), { cause })
    })
    announce(await act('picture.set', { base64: await base64Of(png) }))
  }

  return (
    <Section title={t.picture} description={t.pictureHint}>
      <Inline>
        <Picture size={64} />
        <FileButton accept=".png,.jpg,.jpeg,.webp,.gif,.avif" maxMegabytes={MAX_UPLOAD_MB} onFile={upload}>
          {t.choosePicture}
        </FileButton>
        {!isDefault && (
          <Button variant="ghost" onClick={() => act('picture.set').then(announce)}>
            {t.useDefault}
          </Button>
        )}
      </Inline>
    </Section>
  )
}

function PartRow({ part, appearance }: { part: ChatPart; appearance: Appearance }) {
  const { title, hint } = useText().parts[part]
  return (
    <Row title={title} description={hint}>
      <Switch
        label={title}
        checked={!appearance.hidden.includes(part)}
        onChange={(shown) => act('appearance.set', shown ? { show: [part] } : { hide: [part] })}
      />
    </Row>
  )
}
