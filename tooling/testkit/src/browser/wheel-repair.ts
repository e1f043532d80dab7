import type { Options } from '../options.ts'

const PLUGIN = `
import { registerHooks } from 'node:module'

const PICKER = '@deepseek-ai/dsh-host-directory-picker'

export const inject = ['loader']

export async function apply({ loader }) {
  const row = [...loader.entries()].find(({ options }) => options.id === 'workspace-controller')
  if (!row) return
  const parentURL = import.meta.resolve(PICKER + '-browse')
  registerHooks({ resolve: (name, from, next) => next(name, name === PICKER ? { ...from, parentURL } : from) })
  await loader.create({ name: row.options.name })
}
`

/**
 * The Web page of the 0.2.1-rc.2 wheel does not start, with or without us: its workspace controller cannot see
 * a package that the executable holds elsewhere. This points that one import at the executable's own copy and
 * loads the controller afterwards. dsh 0.1 has no such row, and is left as it is.
 */
export const WHEEL_REPAIR: Options = {
  plugins: { 'wheel-repair': PLUGIN },
  patch: [{ id: 'workspace-controller', disabled: true }],
}
