// Runs a real VS Code, as code-server on loopback, with the packed extension installed in it.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { programOnPath } from '../report/support.ts';
import { projectRoot } from '../support/shared.ts';

const USER_SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'chat.disableAIFeatures': true,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'security.workspace.trust.startupPrompt': 'never',
  'editor.wordBasedSuggestions': 'off',
  'files.autoSave': 'off',
};

export async function startCodeServer() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'oscal-code-server-')));
  const vsix = join(home, 'extension.vsix');
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/pack-vscode.ts', vsix], { cwd: projectRoot });
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify(USER_SETTINGS));

  const program = programOnPath('code-server');
  // It needs the Node that lies beside it. An empty gallery turns the marketplace off.
  const env = { PATH: dirname(program) + delimiter + process.env.PATH, HOME: home, EXTENSIONS_GALLERY: '{}' };
  const folders = ['--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions')];
  const offline = ['--disable-telemetry', '--disable-update-check', '--disable-proxy'];
  execFileSync(program, [...folders, ...offline, '--install-extension', vsix], { env });
  const listening = ['--auth', 'none', '--bind-addr', '127.0.0.1:0'];
  const server = spawn(program, [...folders, ...offline, ...listening], { env, detached: true });
  const exited = new Promise((resolve) => server.on('close', resolve));
  const stop = async () => {
    // The minus names its process group, which holds the extension host and the language server too.
    process.kill(-Number(server.pid), 'SIGKILL');
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  let log = '';
  const origin = await new Promise((resolve, reject) => {
    void exited.then(() => reject(new Error(`code-server stopped:\n${log}`)));
    server.stderr.on('data', (chunk) => (log += chunk));
    server.stdout.on('data', (chunk) => {
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec((log += chunk))?.[1];
      if (address) resolve(address);
    });
  });
  return { origin, stop };
}
