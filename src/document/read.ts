import { releaseFor } from '../model/release.ts';
import { isObject } from '../text/json.ts';
import { valueAt } from '../text/pointer.ts';
import { decode, type Decoded } from './decode.ts';
import { refuseDense } from './density.ts';
import { Fault, LimitFault, leftoverMarkerFault } from './fault.ts';
import { formatNamed } from './format-name.ts';
import { parseJson } from './json/parse.ts';
import type { Parsed } from './parsed.ts';
import { modelOf, rootFault, rootHelp, suggestsOscal } from './recognise.ts';
import type { Format, ReadOptions, ReadResult, SourceDocument, Span, Unreadable } from './source-document.ts';
import { readXml } from './xml/read.ts';
import { suggestsOscalXml } from './xml/recognise.ts';
import { parseYaml } from './yaml/parse.ts';

/** Reads an OSCAL document in any format. Bad input is a result, never an exception. */
export function readDocument(input: string | Uint8Array, options: ReadOptions = {}): ReadResult {
  return readDecoded(decode(input), options);
}

/** For a caller that lets go of the bytes first, which would otherwise stay in memory throughout the parse. */
export function readDecoded({ text, fault }: Decoded, options: ReadOptions): ReadResult {
  const [format, fallback] = formatsOf(text, options.name ?? '');
  if (fault) return refuse(fault, format, text);
  const result = readAs(format, text, options);
  if ('document' in result || !fallback) return result;
  const second = readAs(fallback, text, options);
  // What is wrong is told in the named format, unless only the other shows that the file is OSCAL.
  return 'document' in second || second.unreadable.reason !== 'foreign' || result.unreadable.reason === 'foreign'
    ? second
    : result;
}

/** A document as `oscalVersion` reads it or, without one, the release that it declares. Only XML is parsed again. */
export function readByRelease(document: SourceDocument, oscalVersion: string | undefined): SourceDocument {
  const release = releaseFor(document.model, oscalVersion ?? document.declaredVersion);
  if (release === document.release) return document;
  return (document.format === 'xml' && readXml(document.text, { oscalVersion })) || { ...document, release };
}

/** The format that the content shows and, where that leaves doubt, the one that the name claims. */
function formatsOf(text: string, name: string): [Format, Format?] {
  const named = formatNamed(name);
  const opening = text
    .replace(/^<{7} .*/, '')
    .trimStart()
    .slice(0, 2);
  if (/^<(?!<)/.test(opening)) return ['xml'];
  if (/^(?:[{[]|\/[/*])/.test(opening)) return named === 'yaml' ? ['json', 'yaml'] : ['json'];
  // JSON that has lost its outer braces would pass for YAML.
  if (named === 'json' && opening.startsWith('"')) return ['json'];
  return named && named !== 'yaml' ? ['yaml', named] : ['yaml'];
}

function readAs(format: Format, text: string, options: ReadOptions): ReadResult {
  try {
    refuseDense(text, format);
    if (format === 'xml') {
      const document = readXml(text, options);
      return document ? { document } : foreign(format, text);
    }
    const parsed = format === 'json' ? parseJson(text) : parseYaml(text);
    const document = documentOf(parsed, format, text, options);
    if (document) return { document };
    if (typeof parsed.value === 'string' && suggestsOscal(text)) {
      throw new Fault(
        'the whole file is one string, not an object',
        'write the document itself, without quoting it',
        0,
      );
    }
    const fault = rootFault(parsed);
    return fault ? unreadable('damaged', leftoverMarkerFault(text) ?? fault, format, text) : foreign(format, text);
  } catch (error) {
    if (error instanceof Fault) return refuse(error, format, text);
    throw error;
  }
}

function documentOf(parsed: Parsed, format: Format, text: string, options: ReadOptions): SourceDocument | undefined {
  const { value } = parsed;
  if (!isObject(value)) return undefined;
  const model = modelOf(value);
  if (!model) return undefined;
  const pointer = `/${model}/metadata/oscal-version`;
  const declared = valueAt(value, pointer);
  const written = typeof declared === 'number' ? parsed.locate([pointer])[0]?.value : undefined;
  const declaredVersion = typeof declared === 'string' ? declared : written && text.slice(written.start, written.end);
  const release = releaseFor(model, options.oscalVersion ?? declaredVersion);
  return { ...parsed, value, format, text, model, declaredVersion, release };
}

function refuse(fault: Fault, format: Format, text: string): ReadResult {
  const isOscal = format === 'xml' ? suggestsOscalXml(text) : suggestsOscal(text);
  if (fault instanceof LimitFault) return unreadable(isOscal ? 'limit' : 'foreign', fault, format, text);
  if (isOscal) return unreadable('damaged', leftoverMarkerFault(text) ?? fault, format, text);
  return foreign(format, text, fault.span);
}

function foreign(format: Format, text: string, unparsedAt?: Span): ReadResult {
  const detail = unparsedAt ? `, and cannot be read as ${format.toUpperCase()}` : '';
  const message = text.trim() === '' ? 'the file is empty' : `the file is not an OSCAL document${detail}`;
  const help = `a document starts with the name of its model: ${rootHelp('')}`;
  return unreadable('foreign', new Fault(message, help, unparsedAt ?? 0), format, text);
}

function unreadable(reason: Unreadable['reason'], fault: Fault, format: Format, text: string): ReadResult {
  const start = Math.max(0, Math.min(fault.span.start, text.length - 1));
  const span = { start, end: Math.min(Math.max(fault.span.end, start + 1), text.length) };
  return { unreadable: { reason, message: fault.message, help: fault.help, format, span, text } };
}
