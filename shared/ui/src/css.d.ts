declare module '*.css' {
  const text: string
  export default text
}

declare module '*.svg' {
  const dataUrl: string
  export default dataUrl
}
