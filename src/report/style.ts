export type Style = 'red' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'green' | 'bold' | 'dim';

/** Adds emphasis, never information. */
export type Paint = (style: Style, text: string) => string;

export const PLAIN: Paint = (_, text) => text;
