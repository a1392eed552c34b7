// The VS Code extension. It only starts the language server that is packed with it, which does all the work.
import { commands, type ExtensionContext, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import manifest from './manifest.json' with { type: 'json' };

const SECTION = 'oscalValidate';

// Other schemes are views of a file, such as its last commit, whose findings would repeat the file's own.
const DOCUMENTS = ['file', 'untitled'].flatMap((scheme) =>
  ['json', 'yaml', 'xml'].map((language) => ({ scheme, language })),
);

let client: LanguageClient | undefined;
/** Settings may change again while the server restarts, so each restart waits for the one before. */
let restarted = Promise.resolve();

export function activate(context: ExtensionContext): Promise<void> {
  const restart = () => (restarted = restarted.catch(() => {}).then(() => startAnew(context)));
  context.subscriptions.push(
    commands.registerCommand(`${SECTION}.restart`, restart),
    workspace.onDidGrantWorkspaceTrust(restart),
    workspace.onDidChangeWorkspaceFolders(restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(SECTION) && restart()),
  );
  return restart();
}

export async function deactivate(): Promise<void> {
  const running = client;
  client = undefined;
  await running?.dispose();
}

async function startAnew(context: ExtensionContext): Promise<void> {
  await deactivate();
  const server = {
    module: context.asAbsolutePath('server/oscal-validate.cjs'),
    args: ['lsp'],
    transport: TransportKind.stdio,
  };
  const options = { documentSelector: DOCUMENTS, initializationOptions: serverSettings() };
  client = new LanguageClient(SECTION, manifest.displayName, server, options);
  await client.start();
}

/** In Restricted Mode, VS Code itself leaves out the workspace's values for the settings that the manifest restricts. */
function serverSettings(): Record<string, unknown> {
  const given = workspace.getConfiguration();
  const names = Object.keys(manifest.contributes.configuration.properties);
  const settings = Object.fromEntries(names.map((name) => [name.slice(SECTION.length + 1), given.get(name)]));
  return workspace.isTrusted ? settings : { ...settings, root: settings.root || '.' };
}
