import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { COMMAND } from '../support/command.ts';

export async function connect(cwd, ...args) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [COMMAND, 'mcp', ...args], cwd }));
  onTestFinished(() => client.close());
  const call = async (name, input) => {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) return { error: content[0].text };
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    return structuredContent;
  };
  return { client, call, validate: (path, more) => call('validate', { path, ...more }) };
}
