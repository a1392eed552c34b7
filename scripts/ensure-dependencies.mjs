// Lets `npm start`, `npm test` and an install from git work in a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/esbuild')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --prefix .', {
    stdio: ['ignore', 2, 2],
  });
}
