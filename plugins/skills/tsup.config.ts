export { default } from '@persona-core/dev/tsup'
