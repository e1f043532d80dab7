/** The most that the bundle may cost, above bare dsh. */
export const TARGETS = {
  weightedTokensPerTurn: 1200,
  sectionAndToolTokens: 1700,
  latencyMs: 10,
  firstLatencyMs: 30,
  hurriedLatencyMs: 15,
  oneShotMs: 250,
  bootRatio: 1.15,
}
