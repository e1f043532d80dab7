import type { ComponentType } from 'react'

export interface SlotOptions {
  readonly name: string
  readonly id: string
  readonly order: number
  readonly label?: () => string
  readonly children?: Readonly<Record<string, { kind: 'list'; scope: 'root' }>>
}

export interface Connection {
  readonly rpc: {
    call(
      channel: string,
      endpoint: string,
      payload: unknown,
    ): Promise<{ ok: true; value: unknown } | { ok: false; error: { message: string } }>
  }
}

/** The part of the page's Cordis context that is the same on every supported dsh. */
export interface PageContext {
  readonly connection: Connection
  readonly slots: {
    /** Runs `register` for as long as someone declares the slot. */
    inject(slot: string, register: () => unknown): unknown
    register<Props>(options: SlotOptions, component: ComponentType<Props>): () => void
    entries(slot: string): readonly { readonly options: SlotOptions }[]
    getVersion(slot: string): number
    subscribe(slot: string, listener: () => void): () => void
  }
  effect(setup: () => () => void): unknown
}

export const inject = ['slots', 'connection']

export function addStyles(ctx: PageContext, css: string): void {
  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: css })
    document.head.append(style)
    return () => style.remove()
  })
}

/** The services that open a session: `uiWorkspace` in 0.2, which also leaves any panel, and `sessions` in 0.1. */
interface Navigation {
  get(name: 'uiWorkspace'): { openSession(id: string): void } | undefined
  get(name: 'sessions'): { open(id: string): void }
}

export function openSession(ctx: PageContext, id: string): void {
  const services = ctx as PageContext & Navigation
  const workspaces = services.get('uiWorkspace')
  if (workspaces) workspaces.openSession(id)
  else services.get('sessions').open(id)
}
