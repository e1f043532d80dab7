import { setTimeout as sleep } from 'node:timers/promises'
import { styleText } from 'node:util'
import { diffWordsWithSpace } from 'diff'
import wrapAnsi from 'wrap-ansi'
import type { TourStep } from './steps.ts'

type Style = Parameters<typeof styleText>[0]

const MARGIN = 9
const MAX_WIDTH = 100
const GAUGE_BLOCKS = 10

export interface Screen {
  readonly columns: number
  /** Type and pause, as for a person watching. */
  readonly paced: boolean
  write(text: string): void
}

/** A little shows as one block, and next to nothing as none. */
const gauge = (share: number) => '█'.repeat(Math.ceil(share * GAUGE_BLOCKS - 0.2)).padEnd(GAUGE_BLOCKS, '░')

/** The draft, with what the tone filter took out of it struck through. */
const struck = (draft: string, reply: string) =>
  diffWordsWithSpace(draft, reply)
    .filter(({ added }) => !added)
    .map(({ value, removed }) => (removed ? styleText(['red', 'strikethrough'], value) : value))
    .join('')

export function presenter(screen: Screen) {
  const width = Math.min(screen.columns, MAX_WIDTH)
  const pause = (ms: number) => (screen.paced ? sleep(ms) : undefined)

  /** A labelled paragraph, typed at `keyMs` a character and then left for `restMs`. */
  async function line(label: string, style: Style, text: string, { keyMs = 0, restMs = 400 } = {}) {
    screen.write(styleText(style, `${label.padStart(MARGIN - 2)}  `))
    const wrapped = wrapAnsi(text, width - MARGIN, { hard: true }).replaceAll('\n', `\n${' '.repeat(MARGIN)}`)
    for (const piece of keyMs ? wrapped : [wrapped]) {
      screen.write(piece)
      await pause(keyMs)
    }
    screen.write('\n')
    await pause(restMs)
  }

  async function show(step: TourStep): Promise<void> {
    switch (step.kind) {
      case 'scene': {
        const rule = '─'.repeat(Math.max(2, width - step.title.length - step.when.length - 5))
        screen.write(
          `\n\n${styleText('bold', `── ${step.title}`)} ${styleText('dim', `${rule} ${step.when}`)}\n`,
        )
        return pause(600)
      }
      case 'narration':
        screen.write('\n')
        return line('', 'dim', styleText('italic', step.text), { restMs: 2000 })
      case 'turn':
        screen.write('\n')
        await line('you', ['bold', 'cyan'], step.said, { keyMs: 22 })
        for (const note of step.notes) await line('note', 'yellow', styleText('dim', note), { restMs: 600 })
        if (step.draft !== step.reply)
          await line('model', 'red', struck(step.draft, step.reply), { restMs: 2000 })
        return line('Wren', ['bold', 'magenta'], step.reply, { keyMs: 14, restMs: 800 })
      case 'command':
        screen.write('\n')
        await line('you', ['bold', 'cyan'], step.line, { keyMs: 22 })
        return line('dsh', 'green', step.output, { restMs: 1000 })
      case 'feelings': {
        const { mood, hurt, coldness } = step
        const text = `mood ${gauge((mood + 1) / 2)}   hurt ${gauge(hurt)}   coldness ${coldness} of 4`
        return line('state', 'green', text, { restMs: 1000 })
      }
    }
  }

  async function opening(): Promise<void> {
    screen.write(`\n${styleText('bold', 'dsh-persona-core: two weeks in one minute')}\n\n`)
    await line(
      'Wren',
      ['bold', 'magenta'],
      'is played by a scripted model here, not an AI. Its words are fixed.',
    )
    await line('note', 'yellow', 'is what the plugins really added to your message, in a real dsh.')
    await line('state', 'green', 'is read from that dsh, whose clock the tour moves.')
  }

  function closing(): void {
    screen.write(`\n\nMeet her yourself: ${styleText('bold', 'npm start')}\n\n`)
  }

  return { opening, show, closing }
}
