export { MASK, maskSecrets } from './mask.ts'
