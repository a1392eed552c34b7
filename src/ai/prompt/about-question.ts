// The passages and facts for a question: what search finds, and the objects that the question is about.
import { objectKinds } from '../../controls/object-shape.ts';
import type { Member } from '../../model/definition.ts';
import type { ModelName } from '../../model/release.ts';
import type { Corpus, Passage } from '../corpus/index.ts';
import { ownersOf, within } from '../corpus/passage.ts';
import { mentions } from '../corpus/terms.ts';
import { factsAboutObject, factsWithin } from './facts.ts';
import { freshUuids } from './fresh-uuids.ts';
import type { Contents } from './prompt.ts';

/** In characters. With the instructions, a second try and the reply, they fit a context of 8,192 tokens. */
const PASSAGE_CHARACTERS = 12_000;
const FACT_CHARACTERS = 2500;
const MOST_NAMED = 3;
const MOST_FOUND = 3;
/** The objects that hold the passages this near the top are taken to be the question's subject. */
const TOP_PASSAGES = 8;
/** Questions on any subject use these words. */
const EVERYDAY_NAMES = ['control', 'add', 'select', 'group', 'source', 'target', 'base', 'result', 'response', 'step'];

export function requestAboutQuestion(question: string, corpus: Corpus): Contents {
  const { passages, facts } = aboutQuestion(question, corpus);
  return {
    task: 'ask',
    evidence: within(PASSAGE_CHARACTERS, passages),
    facts: factsWithin(FACT_CHARACTERS, facts),
    data: { freshUuids: freshUuids(question), question },
  };
}

/** Both lists have the most relevant first. */
export function aboutQuestion(question: string, corpus: Corpus, model?: ModelName) {
  const found = corpus.search(question);
  const objects = objectKinds(corpus.release).map(({ member }) => member);
  const rankOf = ({ definition }: Member) => {
    const rank = found.findIndex(({ id }) => ownersOf(id).includes(definition.key));
    return rank < 0 ? found.length : rank;
  };
  const isMentioned = mentions(question);
  const named = objects
    .filter(({ name }) => !EVERYDAY_NAMES.includes(name) && isMentioned(name))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const holding = found.slice(0, TOP_PASSAGES).flatMap(({ id }) =>
    ownersOf(id)
      .flatMap((key) => objects.find((each) => each.definition.key === key) ?? [])
      .slice(-1),
  );
  const subjects = distinct([...distinct(named).slice(0, MOST_NAMED), ...distinct(holding).slice(0, MOST_FOUND)]);
  const definitions = subjects.flatMap(({ definition }): Passage[] => corpus.section(definition.key).slice(0, 1));
  const inModel = new Set(model && objectKinds(corpus.release, model).map(({ member }) => member.definition));
  return {
    passages: [...new Set([...found.slice(0, 1), ...definitions, ...found])],
    facts: subjects
      .sort((a, b) => rankOf(a) - rankOf(b))
      .flatMap((member) =>
        factsAboutObject(member, corpus.release, inModel.has(member.definition) ? model : undefined),
      ),
  };
}

/** The first of each name. */
function distinct(members: readonly Member[]): Member[] {
  return members.filter((member, at) => members.findIndex(({ name }) => name === member.name) === at);
}
