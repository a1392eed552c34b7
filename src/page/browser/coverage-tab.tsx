import { ANSWERING, NoDocument, type PathProps, useDocumentChoice } from './document-choice.tsx';
import { useAnswer, useSession } from './session.ts';
import { RenderedView, SaveButtons } from './widgets.tsx';

function Coverage({ path }: { readonly path: string }) {
  const answer = useAnswer(path, (worker) => worker.call('coverageHtml', path));
  return (
    <div data-path={path}>
      <RenderedView answer={answer} />
    </div>
  );
}

export function CoverageTab(props: PathProps) {
  const { worker } = useSession();
  const { chosen, menu } = useDocumentChoice(ANSWERING, props);
  if (chosen === undefined) {
    return (
      <NoDocument
        title="No document here answers controls"
        advice="Add an SSP, a component definition, assessment results or a mapping, with its baseline."
      />
    );
  }
  return (
    <>
      <div class="tools">
        {menu}
        <SaveButtons what="this view" make={(form) => worker.call('savedCoverage', chosen, form)} />
      </div>
      <Coverage path={chosen} />
    </>
  );
}
