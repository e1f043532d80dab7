// Several hosts and the test share one process. Each host sees a clock, an environment, a working
// directory and a terminal of its own, in everything that it starts, however much later that runs.
import { AsyncLocalStorage } from 'node:async_hooks'
import { shiftClock } from '../driver/clock.ts'

export interface ProcessView {
  clockOffset: number
  readonly env: NodeJS.ProcessEnv
  readonly cwd: string
  print(text: string): void
}

const views = new AsyncLocalStorage<ProcessView>()
let globalsRedirected = false

export function withProcessView<T>(view: ProcessView, run: () => T): T {
  if (!globalsRedirected) redirectGlobals()
  globalsRedirected = true
  return views.run(view, run)
}

function redirectGlobals(): void {
  shiftClock(() => views.getStore()?.clockOffset ?? 0)
  redirectProperty('env', ({ env }) => env)
  redirectProperty('cwd', (view) => () => view.cwd)

  for (const stream of [process.stdout, process.stderr]) {
    stream.write = new Proxy(stream.write, {
      apply(write, self, args) {
        const view = views.getStore()
        if (!view) return Reflect.apply(write, self, args)
        view.print(String(args[0]))
        return true
      },
    })
  }
}

/** The property stays writable, since libraries such as graceful-fs replace `process.cwd` when they load. */
function redirectProperty<K extends 'env' | 'cwd'>(
  key: K,
  inHost: (view: ProcessView) => NodeJS.Process[K],
): void {
  let outside = process[key]
  Object.defineProperty(process, key, {
    get() {
      const view = views.getStore()
      return view ? inHost(view) : outside
    },
    set(value) {
      outside = value
    },
  })
}
