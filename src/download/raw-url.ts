const GITHUB_PAGE = /^\/([^/]+\/[^/]+)\/(?:blob|raw)\/(.+)/;

/** The address of a file itself, where the URL is that of GitHub's or GitLab's page about it. */
export function rawUrl(address: string): URL {
  const url = new URL(address);
  const [, repository, path] = (/^(?:www\.)?github\.com$/.test(url.host) && GITHUB_PAGE.exec(url.pathname)) || [];
  if (repository && !url.username) return new URL(`https://raw.githubusercontent.com/${repository}/${path}`);
  if (url.host === 'gitlab.com') url.pathname = url.pathname.replace('/-/blob/', '/-/raw/');
  return url;
}
