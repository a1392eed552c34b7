import { type CallToolResult, fromJsonSchema, type JsonSchemaType, type McpServer } from '@modelcontextprotocol/server';
import { causeOf } from '../node/errors.ts';
import type { SessionOptions } from '../node/session.ts';
import { printable } from '../text/quote.ts';

interface ToolSpec {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly properties: Record<string, JsonSchemaType>;
  readonly required: string[];
}

export type Tool = (server: McpServer, options: SessionOptions) => void;

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

/** The answer goes out as structured content and, for clients that show only text, as JSON. */
export function defineTool<Arguments>(
  { name, title, description, properties, required }: ToolSpec,
  answer: (args: Arguments, options: SessionOptions) => object | Promise<object>,
): Tool {
  return (server, options) => {
    const inputSchema = fromJsonSchema({ type: 'object', properties, required, additionalProperties: false });
    const call = async (args: unknown): Promise<CallToolResult> => {
      try {
        const result = { ...(await answer(args as Arguments, options)) };
        return { content: [{ type: 'text', text: printable(JSON.stringify(result)) }], structuredContent: result };
      } catch (error) {
        return { content: [{ type: 'text', text: printable(causeOf(error)) }], isError: true };
      }
    };
    server.registerTool(name, { title, description, inputSchema, annotations: READ_ONLY }, call);
  };
}
