// Puts a request for the Messages API to Ollama's own API, which takes a reply schema with each request.
import type { ModelRequest } from '../../src/ai/provider/request.ts';
import { replySchema } from '../../src/ai/reply-schema.ts';
import { createProxiedFetch } from '../../src/download/proxy.ts';
import { isObject } from '../../src/text/json.ts';

interface ChatResponse {
  readonly model?: string;
  readonly message?: { readonly content: string };
  readonly done_reason?: string;
  readonly prompt_eval_count?: number;
  readonly eval_count?: number;
  readonly error?: string;
}

const CONTEXT = 8192;
const OPTIONS = { temperature: 0, seed: 1, num_ctx: CONTEXT, num_predict: 1200 };
const CITABLE_ID = /(?<=^\[)(?:S\d+\.\d+|T\d+)(?=\] )/gm;

/** `mayDecline` false holds `refused` to `false`. */
export function ollamaFetch(baseUrl: string, mayDecline: boolean): typeof fetch {
  const send = createProxiedFetch();
  return async (_, init) => {
    const request = JSON.parse(await new Response(init?.body).text()) as ModelRequest;
    const system = request.system.map(({ text }) => ({ role: 'system', content: text }));
    const body = {
      model: request.model,
      messages: [...system, ...request.messages],
      format: schemaFor(request, mayDecline),
      options: OPTIONS,
      stream: false,
      // Ollama would otherwise cut a long request short, and say nothing.
      truncate: false,
      shift: false,
    };
    // No timeout is passed on: on a small machine a reply can take longer than the commands would wait.
    const response = await send(new URL('/api/chat', baseUrl), { method: 'POST', body: JSON.stringify(body) });
    return asMessage((await response.json()) as ChatResponse, response.status);
  };
}

function schemaFor({ messages, output_config: config }: ModelRequest, mayDecline: boolean) {
  const asked = config?.format?.schema.properties;
  const citable = messages.flatMap(({ content }) => content.match(CITABLE_ID) ?? []);
  const schema = replySchema({ patch: isObject(asked) && 'patch' in asked, citable });
  if (!mayDecline && isObject(schema.properties)) schema.properties.refused = { const: false };
  return schema;
}

function asMessage(chat: ChatResponse, status: number): Response {
  const { model, message, error, prompt_eval_count: read = 0, eval_count: written = 0 } = chat;
  if (!message) return Response.json({ error: { message: error } }, { status: status === 200 ? 502 : status });
  const finished = chat.done_reason === 'stop' ? 'end_turn' : 'max_tokens';
  return Response.json({
    model,
    content: [{ type: 'text', text: message.content }],
    stop_reason: read + written >= CONTEXT ? 'model_context_window_exceeded' : finished,
    usage: { input_tokens: read, output_tokens: written },
  });
}
