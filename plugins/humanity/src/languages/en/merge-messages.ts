export default {
  added: (count: number) => `New anniversaries: ${count}`,
  removed: (count: number) => `Anniversaries removed here, as on the other machine: ${count}`,
}
