// Starts the browsers that the page is measured and tested in, with no traffic of their own.
import { execFileSync } from 'node:child_process';
import { type Browser, launch } from 'puppeteer-core';

export const BROWSERS = ['chromium', 'firefox-esr'] as const;

const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // Its sandbox does not start in a container. Only our own files are opened.
  '--no-sandbox',
];

const FIREFOX_SETTINGS = {
  'app.update.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'toolkit.telemetry.enabled': false,
  'browser.download.alwaysOpenPanel': false,
  'browser.download.folderList': 2,
};

/** Downloads go to the folder `downloads`. */
export function launchBrowser(program: (typeof BROWSERS)[number], downloads: string): Promise<Browser> {
  const executablePath = execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim();
  return program === 'chromium'
    ? launch({ executablePath, args: CHROMIUM_FLAGS, downloadBehavior: { policy: 'allow', downloadPath: downloads } })
    : launch({
        executablePath,
        browser: 'firefox',
        extraPrefsFirefox: { ...FIREFOX_SETTINGS, 'browser.download.dir': downloads },
      });
}
