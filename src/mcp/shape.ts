import { type NamedObject, objectKinds, objectShape } from '../controls/object-shape.ts';
import { modelNamed } from '../controls/skeleton/model-names.ts';
import { MAX_DEPTH } from '../document/limits.ts';
import { memberAt } from '../document/member-at.ts';
import { type Release, releaseFor, releaseNamed } from '../model/release.ts';
import { UsageError } from '../node/errors.ts';
import { quote } from '../text/quote.ts';
import { nearest } from '../text/suggest.ts';
import { defineTool } from './tool.ts';

interface Arguments {
  readonly object: string;
  readonly model?: string;
  readonly oscalVersion?: string;
}

export const shapeTool = defineTool<Arguments>(
  {
    name: 'shape',
    title: "Describe an object's shape",
    description:
      'Lists the members that an OSCAL object may have in one release: their names in JSON and XML, types, whether ' +
      'each is required or a list, and allowed values. Kinds that share a name each come with a pointer to where one stands.',
    properties: {
      object: {
        type: 'string',
        minLength: 1,
        description: "A name such as by-component, or a JSON Pointer such as a finding's `location`",
      },
      model: { type: 'string', description: 'Looks for the name only in this model, such as ssp' },
      oscalVersion: { type: 'string', description: "The document's release. By default, the newest" },
    },
    required: ['object'],
  },
  ({ object, model, oscalVersion }, options) => {
    const version = oscalVersion ?? options.oscalVersion;
    const release = version === undefined ? releaseFor('catalog', undefined) : releaseNamed(version);
    if (!release) throw new UsageError(`${quote(version ?? '')} is not an OSCAL release that this tool holds`);
    const kinds = object.startsWith('/') ? [objectAt(object, release)] : objectsNamed(object, model, release);
    return {
      oscalVersion: release.version,
      shapes: kinds.map(({ pointer, member }) => ({ pointer, ...objectShape(member) })),
    };
  },
);

/** For a plain value, or a name that the model lacks, the object around it. */
function objectAt(wanted: string, release: Release): NamedObject {
  const steps = wanted.split('/');
  let found: NamedObject | undefined;
  for (let length = 2; length <= Math.min(steps.length, MAX_DEPTH); length++) {
    const pointer = steps.slice(0, length).join('/');
    const member = memberAt(release, pointer);
    if (!member?.isObject) break;
    found = { pointer, member };
  }
  if (found) return found;
  throw new UsageError(`${quote(wanted)} does not start with the name of a model, as /catalog/metadata does`);
}

function objectsNamed(name: string, model: string | undefined, release: Release): NamedObject[] {
  const kinds = objectKinds(release, model === undefined ? undefined : modelNamed(model));
  const named = kinds.filter(({ member }) => member.name === name || member.jsonName === name);
  if (named.length > 0) return named;
  const meant = nearest(
    name,
    kinds.map(({ member }) => member.name),
  );
  throw new UsageError(
    `OSCAL ${release.version} has no object named ${quote(name)}${meant ? `; did you mean ${quote(meant)}?` : ''}`,
  );
}
