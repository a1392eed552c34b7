import type { Member } from '../../model/definition.ts';
import type { Release } from '../../model/release.ts';
import { collapse } from '../markup/node.ts';

/** Reads text as NIST's XML Schema does. What is no valid number or boolean stays text, for the checks to report. */
export function valueOfText(text: string, { datatype, jsonType }: Member, release: Release): string | number | boolean {
  switch (datatype) {
    case 'string':
    case 'token':
    case 'hostname':
    case 'ip-v4-address':
      return text;
    case 'uuid':
    case 'email-address':
      return hasOuterSpace(text) && !release.isAtLeast('1.0.3') ? collapsed(text) : text;
    case 'base64':
      // Until then it could be wrapped over lines.
      return release.isAtLeast('1.0.5') ? collapsed(text) : text.replace(/[ \t\r\n]+/g, '');
    default:
  }
  const value = collapsed(text);
  if (jsonType === 'string') return value;
  if (jsonType === 'boolean') return /^(?:true|false|1|0)$/.test(value) ? value === 'true' || value === '1' : value;
  const isNumber = (datatype === 'decimal' ? /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)$/ : /^[+-]?\d+$/).test(value);
  return isNumber && Number.isFinite(Number(value)) ? Number(value) + 0 : value;
}

function hasOuterSpace(text: string): boolean {
  return text.charCodeAt(0) <= 0x20 || text.charCodeAt(text.length - 1) <= 0x20;
}

function collapsed(text: string): string {
  const spaced = collapse(text);
  return hasOuterSpace(spaced) ? spaced.replace(/^ | $/g, '') : spaced;
}
