export { describeInBrowser } from './browser/chromium.ts'
export { installs, openSettings } from './browser/open.ts'
export type { Settings } from './browser/settings.ts'
