const COMMAND_ANYWHERE = /(##(?:vso|teamcity)?)\[/gi;
// A third colon makes no command's name, and is the text report's own mark for another file.
const COMMAND_AT_LINE_START = /^([^\S\n]*):(?=:(?!:))/gm;

/**
 * CI runners obey `##[…]` anywhere in a job's log, and `::…::` at the start of a line. This spells one character of
 * each as an escape, which within JSON leaves the value as it was.
 */
export function withoutLogCommands(text: string): string {
  if (!text.includes('##') && !text.includes('::')) return text;
  return text.replace(COMMAND_ANYWHERE, '$1\\u005b').replace(COMMAND_AT_LINE_START, '$1\\u003a');
}
