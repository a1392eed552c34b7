import type { JsonObject } from '../../text/json.ts';
import type { Prompt } from '../prompt/prompt.ts';
import { replySchema } from '../reply-schema.ts';
import type { Settings } from './settings.ts';

/** The body of a request to the Messages API. */
export interface ModelRequest {
  readonly model: string;
  readonly max_tokens: number;
  readonly system: { type: 'text'; text: string; cache_control: { type: 'ephemeral' } }[];
  readonly messages: { role: 'user'; content: string }[];
  readonly output_config?: { effort?: 'medium'; format?: { type: 'json_schema'; schema: JsonObject } };
}

/** These think within `max_tokens`, and take an effort. */
const THINKING_MODEL = /claude-[a-z]+-[5-9]\b/;

export function requestFor({ provider, model }: Settings, { system, user, task }: Prompt): ModelRequest {
  const thinks = THINKING_MODEL.test(model);
  const output: ModelRequest['output_config'] = {
    ...(thinks && { effort: 'medium' }),
    // Bedrock has rejected structured output for some models, so there the prompt alone asks for JSON.
    ...(provider === 'anthropic' && {
      format: { type: 'json_schema', schema: replySchema({ patch: task === 'repair', bounded: false }) },
    }),
  };
  return {
    model,
    max_tokens: thinks ? 16_000 : 4096,
    system: [{ type: 'text', text: system, cache_control: { type: 'ephemeral' } }],
    messages: [{ role: 'user', content: user }],
    ...(Object.keys(output).length > 0 && { output_config: output }),
  };
}
