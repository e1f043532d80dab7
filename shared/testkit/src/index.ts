export { ROOT } from '@persona-core/dev'
