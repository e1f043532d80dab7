/** Shifts `Date` for the whole process by whatever `offsetMs` says at the time. Timers keep real time. */
export function shiftClock(offsetMs: () => number): void {
  const realNow = Date.now
  const now = () => realNow() + offsetMs()
  Date.now = now
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length ? args : [now()], newTarget),
  })
}
