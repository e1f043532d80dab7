import * as v from 'valibot'
import { DEFAULT_LIGHT, lightColour, PARTS, PRESET_COLOURS, SPEEDS, WIDTHS } from '../appearance/options.ts'
import type { Picture } from '../appearance/picture.ts'
import type { Action, Appearance, AppearanceChange, Surroundings } from '../contract/index.ts'
import { appearanceMessages } from '../languages/appearance-messages.ts'
import { FileInput, readFileInput } from './import.ts'

const ChatParts = v.array(v.picklist(PARTS))
const Light = v.object({
  colour: v.pipe(
    v.string(),
    v.transform(lightColour),
    v.string(() => appearanceMessages().badColour(Object.keys(PRESET_COLOURS))),
  ),
  speed: v.picklist(SPEEDS),
  width: v.picklist(WIDTHS),
})
const Stored = v.object({ hidden: ChatParts, light: Light })
const Change = v.partial(v.object({ hide: ChatParts, show: ChatParts, light: v.partial(Light) }))

const isOneOf = <T extends string>(options: readonly T[], word: string): word is T =>
  options.includes(word as T)

/** `hide mood light`, `show panel`, or `light` followed by any of its options in any order. */
function parseChange(rest: string): AppearanceChange {
  const [verb, ...words] =
    rest
      .normalize('NFKC')
      .toLowerCase()
      .match(/[^\s,]+/g) ?? []
  if (verb === undefined) return {}
  if (verb === 'light' && words.length > 0) return words.reduce(withLightOption, {})
  if ((verb === 'hide' || verb === 'show') && words.length > 0 && v.is(ChatParts, words))
    return { [verb]: words }
  throw new Error(appearanceMessages().usage(PARTS, [...SPEEDS, ...WIDTHS]))
}

function withLightOption(change: AppearanceChange, word: string): AppearanceChange {
  if (word === 'on') return { ...change, show: ['light'] }
  if (word === 'off') return { ...change, hide: ['light'] }
  const key = isOneOf(SPEEDS, word) ? 'speed' : isOneOf(WIDTHS, word) ? 'width' : 'colour'
  return { ...change, light: { ...change.light, [key]: word } }
}

/** Which parts of the chat are drawn, the light, and her picture. */
export function appearanceActions(surroundings: Surroundings, picture: Picture): Action[] {
  const stored = surroundings.document<Omit<Appearance, 'pictureRevision'>>('appearance.json', {
    version: 1,
    schema: Stored,
    initial: { hidden: [], light: DEFAULT_LIGHT },
  })
  const current = (): Appearance => ({ ...stored.read(), pictureRevision: picture.revision() })

  const change = {
    name: 'appearance.set',
    input: Change,
    async run({ hide = [], show = [], light }) {
      if (hide.length > 0 || show.length > 0 || light) {
        await stored.update((before) => ({
          hidden: PARTS.filter((part) => [...before.hidden, ...hide].includes(part) && !show.includes(part)),
          light: { ...before.light, ...light },
        }))
      }
      return current()
    },
    command: {
      name: 'chat',
      group: 'character',
      arguments: '[hide|show <part>] [light <option>]',
      get summary() {
        return appearanceMessages().chatSummary
      },
      parse: parseChange,
      format: ({ hidden, light }) =>
        appearanceMessages().state(hidden, [light.colour, light.speed, light.width]),
    },
  } satisfies Action<AppearanceChange, Appearance>

  const PictureInput = v.union([FileInput, v.strictObject({})])
  const setPicture = {
    name: 'picture.set',
    input: PictureInput,
    async run(input, { cwd }) {
      if (!v.is(FileInput, input)) return picture.remove().then(() => appearanceMessages().pictureRemoved)
      await picture.set(await readFileInput(input, cwd))
      return appearanceMessages().pictureSet
    },
    command: {
      name: 'picture',
      group: 'character',
      arguments: '<path>|default',
      get summary() {
        return appearanceMessages().pictureSummary
      },
      parse(path) {
        if (!path) throw new Error(appearanceMessages().pictureUsage)
        return path === 'default' ? {} : { path }
      },
      format: (said) => said,
    },
  } satisfies Action<v.InferOutput<typeof PictureInput>, string>

  return [
    { name: 'appearance', input: v.object({}), run: current },
    { name: 'picture', input: v.object({}), personal: true, run: picture.read },
    change,
    setPicture,
  ]
}
