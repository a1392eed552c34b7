import { shortName, codePointAt, Fault, tooDeep } from '../fault.ts';

const QUOTE_IT = 'put the whole value in quotes';
/** The indentation, dashes and key that come before a value on its line. */
const LEAD = /^[ -]*(?:[\w$"'-]+: +)?/;

// oxlint-disable-next-line no-control-regex
const UNPRINTABLE = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\uFFFE\uFFFF\p{Cs}]/u;

/** Puts js-yaml's `reason` in the author's terms: it blames indentation for most mistakes. */
export function yamlSyntaxFault(text: string, reason: string, offset: number): Fault {
  if (reason.includes('maxDepth')) return tooDeep(offset);
  const lineStart = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const line = /.*/.exec(text.slice(lineStart, lineStart + 10_000))?.[0] ?? '';
  const indent = /^\s*/.exec(line)?.[0] ?? '';
  if (indent.includes('\t') || reason.startsWith('tab ')) {
    const at = indent.includes('\t') ? lineStart + indent.indexOf('\t') : offset;
    return new Fault('YAML does not allow a tab in indentation', 'indent with spaces', at);
  }
  if (/[^ \t]/.test(indent)) {
    const at = lineStart + indent.search(/[^ \t]/);
    return new Fault(`this line is indented with ${codePointAt(text, at)}`, 'indent with plain spaces', at);
  }
  if (/non-printable|valid JSON character|null byte/.test(reason)) {
    const at = Math.max(0, text.search(UNPRINTABLE));
    return new Fault(`YAML does not allow the character ${codePointAt(text, at)}`, 'remove it', at);
  }
  if (/escape sequence|hexadecimal/.test(reason)) {
    return new Fault('this backslash starts no YAML escape', 'write it as `\\\\`, or use single quotes', offset - 1);
  }
  if (reason.includes('deficient') && /^\s*[\]}]/.test(line)) {
    const help = 'indent it further than the key, or put it at the end of the line above';
    return new Fault('YAML does not allow a closing bracket this far to the left', help, lineStart + indent.length);
  }
  if (/quoted scalar|flow collection$|deficient/.test(reason)) {
    const help = 'close it on an earlier line, indent the lines that continue it, or check that the file is whole';
    return new Fault('a quote or bracket is still open here', help, offset);
  }
  return unusualSpaceFault(text, lineStart + line.length) ?? valueFault(line, lineStart) ?? layoutFault(reason, offset);
}

/** A no-break space after a colon or dash, as word processors leave. The parser trips on that line or the next. */
function unusualSpaceFault(text: string, lineEnd: number): Fault | undefined {
  const lines = text
    .slice(Math.max(0, lineEnd - 20_000), lineEnd)
    .split('\n')
    .slice(-2)
    .join('\n');
  const found = /^[ -]*(?:[\w$-]+:|-)(?=[^\S \t\r\n])/m.exec(lines);
  if (!found) return undefined;
  const at = lineEnd - lines.length + found.index + found[0].length;
  return new Fault(`YAML needs a plain space here, not ${codePointAt(text, at)}`, 'replace it with a space', at);
}

function valueFault(line: string, lineStart: number): Fault | undefined {
  const lead = LEAD.exec(line)?.[0] ?? '';
  if (!/[:-] +$/.test(lead)) return undefined;
  const value = line.slice(lead.length);
  const start = lineStart + lead.length;
  if (/^["']/.test(value)) {
    if (/^(?:"[^"]*"|'[^']*')\s*$/.test(value)) return undefined;
    return new Fault('text follows the closing quote of this value', `${QUOTE_IT}, and escape those inside it`, start);
  }
  if (/^[@`%*&!|>[{]/.test(value) && !/^[|>][+-]?\s*$/.test(value)) {
    return new Fault(`text that starts with \`${value.charAt(0)}\` needs quotes in YAML`, QUOTE_IT, start);
  }
  const colon = value.search(/:(?: |$)/);
  return colon < 0 ? undefined : new Fault('text that holds `: ` needs quotes in YAML', QUOTE_IT, start + colon);
}

function layoutFault(reason: string, offset: number): Fault {
  if (
    ['indentation', 'multiline key', 'after a mapping key', 'document separator'].some((words) =>
      reason.includes(words),
    )
  ) {
    const help = 'line it up with its siblings, and check that each key here and just above is followed by `: `';
    return new Fault('this line does not fit the indentation of those above it', help, offset);
  }
  return new Fault(`the file is not well-formed YAML: ${shortName(reason)}`, 'correct the syntax here', offset);
}
