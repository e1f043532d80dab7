/** Does nothing: dsh serves the browser half of the package that holds this file. */
export function apply(): void {}
