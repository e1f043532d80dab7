import { inflateSync } from 'node:zlib'
import type { Language } from '@persona-core/text'
import { defaultPersona } from '../default-persona.ts'
import { storyFaults } from '../rules/story.ts'
import type { Trial } from '../trial.ts'

const TRIES: readonly (readonly [Language, number])[] = [
  ['en', 4],
  ['ja', 1],
  ['zh', 1],
]

function layersIn(file: string): string[] {
  const json = inflateSync(Buffer.from(JSON.parse(file).story.encoded, 'base64')).toString()
  return JSON.parse(json).map(({ text }: { text: string }) => text)
}

export async function backstory(trial: Trial): Promise<void> {
  for (const [language, tries] of TRIES) {
    const persona = defaultPersona(language)
    await using dsh = await trial.boot({ persona, background: true })
    const session = await dsh.session()
    for (let done = 0; done < tries; done++) {
      const { ok, text } = await session.tryCommand('/persona backstory regenerate')
      trial.noteAnswers()
      trial.count('backstory: answer accepted', ok, text)
      if (!ok) continue
      const layers = layersIn(await dsh.read('backstory.json'))
      trial.judge('backstory: accepted and sound', storyFaults(layers, { name: persona.name, language }))
    }
  }
}
