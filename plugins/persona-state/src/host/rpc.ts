import type { Context } from '@deepseek-ai/cordis'
import * as v from 'valibot'

export type PageCall = v.InferOutput<typeof Call>
type Act = (call: PageCall) => Promise<unknown>
type Answer = (payload: unknown) => Promise<{ ok: true; value: { result: unknown } | { error: string } }>

/** The part of the host's `connection` service that is used here. `fetch` came with dsh 0.2. */
interface Connection {
  readonly rpc: {
    handle(
      channel: string,
      handler: (endpoint: string, payload: unknown) => ReturnType<Answer>,
      options: { authority: 'loopback' },
    ): unknown
  }
  readonly fetch?: {
    register(route: {
      path: string
      methods: readonly string[]
      requestBody: 'buffered'
      fetch(request: Request): Promise<Response>
    }): unknown
  }
}

const Envelope = v.object({ rpcId: v.string(), payload: v.unknown() })
const Call = v.object({
  name: v.string(),
  input: v.optional(v.unknown()),
  sessionId: v.optional(v.string()),
  revealed: v.optional(v.boolean()),
  language: v.optional(v.string()),
})

/**
 * Lets the settings page call actions, behind the host's own Host, Origin and sign-in checks.
 * The host also caps the size of a request. Without a Web app, as in headless runs, nothing happens.
 */
export function serveActions(ctx: Context, act: Act): void {
  // The host's envelope admits only its own error codes, so a refusal travels as a value.
  const answer: Answer = async (payload) => {
    try {
      return { ok: true, value: { result: await act(v.parse(Call, payload)) } }
    } catch (error) {
      return { ok: true, value: { error: error instanceof Error ? error.message : String(error) } }
    }
  }

  ctx.inject(['connection'], (scope) => {
    const routes = connectionOf(scope).fetch
    if (routes) {
      routes.register({
        path: '/api/persona-core/act',
        methods: ['POST'],
        requestBody: 'buffered',
        fetch: (request) => respond(request, answer),
      })
      return
    }
    scope.inject(['webServer'], (web) => {
      connectionOf(web).rpc.handle('/persona-core', (_, payload) => answer(payload), {
        authority: 'loopback',
      })
    })
  })
}

function connectionOf(ctx: Context): Connection {
  return Reflect.get(ctx, 'connection')
}

/** A route speaks the same envelope as the host's RPC, so the page calls both in one way. */
async function respond(request: Request, answer: Answer): Promise<Response> {
  const envelope = v.safeParse(Envelope, await request.json().catch(() => undefined))
  if (!envelope.success) return new Response('not an RPC request', { status: 400 })
  const { rpcId, payload } = envelope.output
  return Response.json({ type: 'server-response', rpcId, result: await answer(payload) })
}
