/** The most that the bundle may cost. */
export const TARGETS = {
  backgroundTokens: 600,
  sectionTokens: 1200,
  toolSchemaTokens: 500,
  addedLatencyMs: 10,
  bootRatio: 1.15,
}
