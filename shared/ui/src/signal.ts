export interface Signal<T> {
  send(detail: T): void
  listen(listener: (detail: T) => void): () => void
}

/** Each browser half has its own copy of this package, so what they share travels as window events. */
export function signal<T = void>(name: string): Signal<T> {
  const type = `persona-core:${name}`
  return {
    send: (detail) => void dispatchEvent(new CustomEvent(type, { detail })),
    listen(listener) {
      const relay = (event: Event) => listener((event as CustomEvent<T>).detail)
      addEventListener(type, relay)
      return () => removeEventListener(type, relay)
    },
  }
}
