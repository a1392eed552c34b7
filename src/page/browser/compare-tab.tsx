import { useState } from 'preact/hooks';
import type { Comparison, Snapshot } from '../messages.ts';
import { ANSWERING, NoDocument } from './document-choice.tsx';
import { useAnswer, useSession } from './session.ts';
import { chooseFiles } from './transfer.ts';
import { Choice, fileOption, RenderedView, SaveButtons } from './widgets.tsx';

const NOT_CHOSEN = ['', 'Choose a version'] as const;

/** The likeliest pair: the version that was set aside last and its successor, or else two files of one model. */
function likelyPair({ versions, files }: Snapshot): Comparison {
  const last = versions.at(-1);
  const documents = files.filter(({ model, role }) => model && role === 'document');
  if (last && last.name !== last.path) {
    const successor = documents.find(({ path }) => path === last.path || path.endsWith(`/${last.path}`));
    return { old: last.name, new: (successor ?? (documents.length === 1 ? documents[0] : undefined))?.path ?? '' };
  }
  const [first, second] = documents;
  const arePair = documents.length === 2 && first?.model === second?.model;
  return {
    old: arePair ? (first?.path ?? '') : '',
    new: documents.length === 1 || arePair ? (documents.at(-1)?.path ?? '') : '',
  };
}

function Changes({ comparison }: { readonly comparison: Comparison }) {
  return <RenderedView answer={useAnswer(comparison, (worker) => worker.call('changesHtml', comparison))} />;
}

export function CompareTab() {
  const { worker, snapshot, change } = useSession();
  const [chosen, setChosen] = useState<Partial<Comparison>>({});
  const comparison = { ...likelyPair(snapshot), ...chosen };
  const isComplete = comparison.old !== '' && comparison.new !== '';
  const versions = [NOT_CHOSEN, ...snapshot.versions.map(({ name }) => fileOption(name))];
  const dependents = snapshot.files
    .filter(({ model }) => model && ANSWERING.includes(model))
    .map(({ path }) => fileOption(path));
  const choose = (part: keyof Comparison) => (value: string) => setChosen({ ...comparison, [part]: value });

  async function chooseOldFile(): Promise<void> {
    const files = await chooseFiles('file');
    if (files && (await change(worker.call('addVersion', files))))
      setChosen(comparison.new ? { new: comparison.new } : {});
  }
  return (
    <>
      <div class="tools">
        <Choice label="Old version" value={comparison.old} options={versions} onChoose={choose('old')} />
        <Choice label="New version" value={comparison.new} options={versions} onChoose={choose('new')} />
        {dependents.length > 0 && (
          <Choice
            label="Impact on"
            value={comparison.impact ?? ''}
            options={[['', 'No document'], ...dependents]}
            onChoose={choose('impact')}
          />
        )}
        <button onClick={chooseOldFile}>Open an old version…</button>
        {isComplete && <SaveButtons what="this view" make={(form) => worker.call('savedChanges', comparison, form)} />}
      </div>
      {isComplete ? (
        <Changes comparison={comparison} />
      ) : (
        <NoDocument
          title="Compare two versions"
          advice="Choose two of your documents, or open an old version from your computer. Only the content counts, not its format or order."
        />
      )}
    </>
  );
}
