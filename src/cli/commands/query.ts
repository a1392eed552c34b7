import { adviseOnUnknownName, describeUnknownName } from '../../findings/kinds/unevaluated.ts';
import { TOOL } from '../../findings/report.ts';
import { withLeastCompiler } from '../../metapath/full/lazy-compiler.ts';
import { UsageError } from '../../node/errors.ts';
import { nameOf, openInput, openSession, type Session } from '../../node/session.ts';
import { renderJson } from '../../report/json.ts';
import { printable } from '../../text/quote.ts';
import { Query, QueryError, type QueryItem } from '../../validator/query.ts';
import { reasonToSkip } from '../../validator/unreadable.ts';
import { defineCommand, EXIT } from '../command.ts';
import { showFindings } from '../document-output.ts';
import { FORMAT_FLAG, SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { print, printError } from '../terminal.ts';
import { tuneForSize } from '../tuning.ts';

const { constraints: _, ...READING_FLAGS } = SESSION_FLAGS;

export const command = defineCommand(
  {
    usage: 'query EXPRESSION PATH…',
    about: 'Evaluates a Metapath expression on documents, and prints `file:line:column value` for each item.',
    operands: [2, Infinity],
    flags: {
      context: { value: 'PATH', help: "Evaluate at each node that this Metapath selects, as a rule's test is" },
      ...FORMAT_FLAG,
      ...READING_FLAGS,
    },
    examples: [
      'query //control/@id catalog.xml',
      `query "count(//component[@type='service'])" package/`,
      "query 'exists(responsible-role)' ssp.yaml --context //component",
    ],
    more: 'Exit: 0 done, whether or not anything matched; 2 a faulty expression or an unreadable file.\n',
  },
  async ([expression = '', ...paths], flags) => {
    const query = await withLeastCompiler((compiler) => new Query(compiler, expression, flags.context)).catch(asUsage);
    const { unknownSteps } = query;
    for (const step of unknownSteps)
      printError(`warning: ${describeUnknownName(step)}; ${adviseOnUnknownName(step)}\n`);
    const { items, isComplete } = runOnInputs(query, await openSession(paths, sessionOptions(flags)));
    if (flags.format === 'json') print(renderJson({ reportVersion: 1, tool: TOOL, items, unknownSteps }));
    else
      print(
        items.map(({ path, line, column, value }) => `${printable(`${path}:${line}:${column} ${value}`)}\n`).join(''),
      );
    if (items.length === 0 && isComplete) printError('Nothing matches.\n');
    return isComplete ? EXIT.done : EXIT.usage;
  },
);

function asUsage(error: unknown): never {
  throw error instanceof QueryError ? new UsageError(error.message) : error;
}

/** A document that cannot be read or queried is reported, and does not stop the others. */
function runOnInputs(query: Query, session: Session): { items: QueryItem[]; isComplete: boolean } {
  const { validator, inputs } = session;
  session.host.beforeRead = tuneForSize;
  const results = inputs.flatMap((input) => {
    const opened = openInput(session, input);
    if (!input.isNamed && reasonToSkip(opened) === 'not-oscal') return [];
    try {
      if (opened.status === 'loaded') return [query.run(opened.document, validator.graph, validator.settings.now)];
      showFindings(
        validator.validate(nameOf(input), () => opened),
        () => true,
      );
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      printError(`oscal-validate: ${printable(error.message)}\n`);
    } finally {
      validator.refresh([input.path]);
    }
    return [undefined];
  });
  if (results.length === 0) throw new UsageError('nothing to query: no OSCAL was found');
  return { items: results.flatMap((items) => items ?? []), isComplete: !results.includes(undefined) };
}
