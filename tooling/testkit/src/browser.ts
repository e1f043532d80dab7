export { describeInBrowser, launchChromium } from './browser/chromium.ts'
export { installs, openSettings, WEB } from './browser/open.ts'
export type { Settings } from './browser/settings.ts'
