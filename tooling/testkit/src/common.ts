// What both entries export, so that a test moves between them by changing its import.
export type { Message, Reply, Request } from './driver/protocol.ts'
export type { Dsh } from './dsh.ts'
export { filesUnder } from './files.ts'
export { keepsPrefix, lastSaid, promptOf, type Script } from './model.ts'
export { scratchDir } from './scratch.ts'
export type { Session, Turn } from './session.ts'
export { waitFor } from './wait.ts'
