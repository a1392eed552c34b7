import type { ModelName } from '../../model/release.ts';
import { useSession } from './session.ts';
import { Choice, fileOption } from './widgets.tsx';

/** The models that answer controls, in the order in which people most often want them. */
export const ANSWERING: readonly ModelName[] = [
  'system-security-plan',
  'component-definition',
  'assessment-results',
  'mapping-collection',
];

export interface PathProps {
  readonly path: string | undefined;
  readonly onPath: (path: string) => void;
}

/** A menu of the documents of some models, and the one that is chosen: by default, the first of the first model. */
export function useDocumentChoice(models: readonly ModelName[], { path, onPath }: PathProps) {
  const { files } = useSession().snapshot;
  const paths = models.flatMap((model) => files.filter((file) => file.model === model).map((file) => file.path));
  const chosen = path !== undefined && paths.includes(path) ? path : paths[0];
  return {
    chosen,
    menu: <Choice label="Document" value={chosen ?? ''} options={paths.map(fileOption)} onChoose={onPath} />,
  };
}

export function NoDocument({ title, advice }: { readonly title: string; readonly advice: string }) {
  return (
    <div class="panel empty">
      <h1>{title}</h1>
      <p>{advice}</p>
    </div>
  );
}
