/** For `evaluate`. Adds the notes to the next step, under the source that they have in this host's logs. */
export function logNotes(ctx, texts) {
  const stop = ctx.on('agent/pre-step', async ({ agent }, next) => {
    stop()
    const source =
      agent.session.header.version >= 4
        ? { kind: 'plugin:persona-core' }
        : { kind: 'plugin', plugin: 'persona-core' }
    const notes = texts.map((text) => ({
      id: crypto.randomUUID(),
      role: 'user',
      source,
      content: [{ type: 'text', text }],
    }))
    const decision = await next()
    return { ...decision, messages: [...decision.messages, ...notes] }
  })
}
