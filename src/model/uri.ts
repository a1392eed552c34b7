// RFC 3986, as flat character classes: a value may be a data URI of many megabytes, and must not backtrack.
const SIMPLE_REFERENCE = /^#?[\w./-]*$/;
const PARTS = /^(?:[A-Za-z][A-Za-z0-9+.-]*:)?(?:\/\/([^/?#]*))?([^#]*)(?:#(.*))?$/s;
const HOST_CHARACTERS = String.raw`\w.~!$&'()*+,;=%-`;
const USER = `[:${HOST_CHARACTERS}]*@`;
const HOST = String.raw`\[([^\]]*)\]|[${HOST_CHARACTERS}]*`;
const AUTHORITY = new RegExp(String.raw`^(?:${USER})?(?:${HOST})(?::\d*)?$`);
const NOT_IN_PATH = /[^\w.~!$&'()*+,;=:@/?%-]/;
const STRAY_PERCENT = /%(?![0-9A-Fa-f]{2})/;
const OCTET = /^(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/;

export function isUriReference(text: string): boolean {
  if (SIMPLE_REFERENCE.test(text)) return true;
  const [, authority, path = '', fragment = ''] = PARTS.exec(text) ?? [];
  return (
    (authority === undefined || isAuthority(authority)) &&
    !NOT_IN_PATH.test(path) &&
    !NOT_IN_PATH.test(fragment) &&
    !STRAY_PERCENT.test(text)
  );
}

export function isUri(text: string): boolean {
  return /^[A-Za-z][A-Za-z0-9+.-]*:[^?#]/.test(text) && isUriReference(text);
}

function isAuthority(text: string): boolean {
  const parts = AUTHORITY.exec(text);
  return parts !== null && (parts[1] === undefined || isIpv6(parts[1]));
}

export function isIpv4(text: string): boolean {
  const octets = text.split('.', 5);
  return octets.length === 4 && octets.every((octet) => OCTET.test(octet));
}

export function isIpv6(text: string): boolean {
  const address = /^fe80:/i.test(text) ? text.replace(/%[0-9A-Za-z]+$/, '') : text;
  return /^[0-9A-Fa-f:.]{2,45}$/.test(address) && URL.canParse(`http://[${address}]`);
}
