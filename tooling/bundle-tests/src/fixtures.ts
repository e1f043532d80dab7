import { join } from 'node:path'

/** A folder for each release, holding what it stored. None is ever changed. */
export const FIXTURES = join(import.meta.dirname, '../fixtures')

/** The workspace that the fixtures speak of. */
export const PROJECT = '/projects/shop'
