// The rows that the harness boots: dsh's own headless profile, then our plugins from source.
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { loadOverlayPatches } from '@deepseek-ai/dsh-app-boot'
import { workspaceDshManifest } from '@persona-core/dev/dsh'
import { plugins, ROOT, rowId, suffixOf } from '@persona-core/dev/workspace'
import { suffixesOf } from '../home.ts'
import type { Options } from '../options.ts'

const HEADLESS_PROFILE = ['dsh-base', 'dsh-headless'].flatMap((name) => {
  const manifest = createRequire(workspaceDshManifest()).resolve(`@deepseek-ai/${name}/package.json`)
  return loadOverlayPatches('dsh', join(dirname(manifest), 'cordis.patch.yml'))
})

/** A test can turn any of these on again, with `patch: [{ id, disabled: false }]`. */
const DISABLED_ROWS = [
  // The one-shot app, whose place the test takes.
  ...['headless-startup', 'headless-runner'],
  // Everything that could reach a network.
  ...['llm-deepseek', 'llm-pi-ai', 'session-telemetry-otel', 'web', 'web-search-deepseek', 'tool-web'],
  // Slow to import or to start, and out of our plugins' sight.
  ...['typert-loader', 'typert-gateway', 'attachment-local', 'settings', 'credentials'],
  ...['workflow-worker-thread', 'tool-workflow', 'tool-ralph'],
]

/** The server behind the Web app, through which a page calls actions. The pages themselves are not served. */
const WEB_SERVER = [
  { id: 'webserver', name: '@deepseek-ai/dsh-host-webserver', config: { host: '127.0.0.1', port: 0 } },
  { id: 'connection', name: '@deepseek-ai/dsh-client-connection' },
]

const SOURCES = new Map(
  plugins().map(({ path, manifest }) => [
    suffixOf(manifest.name),
    pathToFileURL(join(ROOT, path, 'src/index.ts')).href,
  ]),
)

/** The patch that comes before the user's own. */
export function installedRows(options: Pick<Options, 'bundle' | 'layers' | 'profile'>): object[] {
  return [
    ...HEADLESS_PROFILE,
    ...DISABLED_ROWS.map((id) => ({ id, disabled: true })),
    { insert: options.profile === 'web' ? WEB_SERVER : [] },
    { insert: suffixesOf(options).map((suffix) => ({ id: rowId(suffix), name: SOURCES.get(suffix) })) },
  ]
}
