/** Shifts `Date` for the whole process, and returns the way to change the shift. Timers keep real time. */
export function shiftClock(initial: number): (offset: number) => void {
  let offset = initial
  const realNow = Date.now
  const now = () => realNow() + offset
  Date.now = now
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length ? args : [now()], newTarget),
  })
  return (next) => {
    offset = next
  }
}
