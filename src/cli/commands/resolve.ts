import { summarize } from '../../findings/report.ts';
import { convertValue } from '../../document/write.ts';
import { fileName } from '../../imports/paths.ts';
import { releaseFor } from '../../model/release.ts';
import { UsageError } from '../../node/errors.ts';
import { openOneFile, validateInput } from '../../node/session.ts';
import { publishCatalog } from '../../profile/publish.ts';
import { asString } from '../../text/json.ts';
import { valueAt } from '../../text/pointer.ts';
import { counted, withArticle } from '../../text/quote.ts';
import { hidesIdentifiers } from '../../tree/hidden.ts';
import { defineCommand, EXIT } from '../command.ts';
import { chosenFormat, emit, OUTPUT_FLAGS, showFindings, showLosses } from '../document-output.ts';
import { SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { printError } from '../terminal.ts';

export const command = defineCommand(
  {
    usage: 'resolve PROFILE',
    about: "Resolves a profile to a catalog, as NIST's specification says. The same inputs give the same bytes.",
    operands: [1, 1],
    flags: { ...OUTPUT_FLAGS, ...SESSION_FLAGS },
    examples: ['resolve profile.json --out baseline.json', 'resolve profile.xml --resolve catalogs/ --to yaml'],
  },
  async ([path = ''], flags) => {
    const session = await openOneFile(path, sessionOptions(flags));
    const result = validateInput(session, session.input);
    const { loaded } = result;
    if (loaded && loaded.source.model !== 'profile')
      throw new UsageError(`${path} is ${withArticle(loaded.source.model)}, not a profile`);

    const { graph } = session.validator;
    const branches = loaded ? graph.importsOf(loaded).map((each) => graph.branch(each)) : [];
    const isWhole =
      branches.every(({ gaps }) => gaps.length === 0) &&
      !loaded?.tree.faults.some((fault) => fault.kind === 'second-option' || hidesIdentifiers(fault));
    const catalog = loaded && isWhole ? graph.catalogOf(loaded) : undefined;
    showFindings(result, ({ code, severity }) => severity !== 'INFO' && code !== 'REFERENCE_UNVERIFIABLE');
    if (!loaded) return EXIT.usage;
    if (!catalog) {
      printError('oscal-validate: the profile cannot be resolved until that is mended\n');
      return EXIT.findings;
    }

    const resolved = publishCatalog({
      catalog,
      profile: loaded.source,
      href: encodeURIComponent(fileName(loaded.path)),
      imported: [...new Set(branches.flatMap(({ documents }) => documents))].map(({ source }) => source),
      now: flags.now,
    });
    const release = releaseFor('catalog', asString(valueAt(resolved, '/catalog/metadata/oscal-version')));
    const format = chosenFormat(flags) ?? loaded.source.format;
    const converted = convertValue(resolved, release, format);
    if ('losses' in converted) return showLosses(converted.losses, format);
    emit(converted.text, flags.out, session.host, 'catalog');
    const { ERROR: errors } = summarize(session.validator.validateContent(JSON.stringify(resolved), path).findings);
    if (errors > 0)
      printError(
        `oscal-validate: the catalog has ${counted(errors, 'error')}, from its sources or the profile's changes: validate it\n`,
      );
    return EXIT.done;
  },
);
