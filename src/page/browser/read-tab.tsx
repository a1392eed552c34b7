import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { all } from '../../report/html/browser/dom.ts';
import { MissingBaselines } from '../../report/html/controls/missing-baselines.tsx';
import { printable } from '../../text/quote.ts';
import type { Chapter } from '../messages.ts';
import { ANSWERING, NoDocument, type PathProps, useDocumentChoice } from './document-choice.tsx';
import { useAnswer } from './session.ts';
import { Choice, Pending, RenderedView } from './widgets.tsx';

interface ControlProps {
  /** The id of the control to show. Its chapter is the one that is open. */
  readonly control: string | undefined;
  readonly onControl: (id: string | undefined) => void;
}

function ChapterText({
  path,
  chapter,
  control,
}: {
  readonly path: string;
  readonly chapter: Chapter;
  readonly control?: string;
}) {
  const answer = useAnswer([path, chapter.title], (worker) => worker.call('chapterHtml', path, chapter));
  useLayoutEffect(() => {
    const card = all(document.body, '.control').find(({ dataset }) => dataset.control === control);
    card?.scrollIntoView();
    card?.focus({ preventScroll: true });
  }, [answer.value, control]);
  return <RenderedView answer={answer} />;
}

/** Finds a control by its id or label, and else by words of its title. */
function ControlSearch({
  chapters,
  onFound,
}: {
  readonly chapters: readonly Chapter[];
  readonly onFound: (id: string) => void;
}) {
  function search(event: Event): void {
    event.preventDefault();
    const [input] = all<HTMLInputElement>(event.currentTarget as Element, 'input');
    const wanted = input?.value.trim().toLowerCase() ?? '';
    const controls = chapters.flatMap((chapter) => chapter.controls);
    const found =
      controls.find(({ id, label }) => id.toLowerCase() === wanted || label?.toLowerCase() === wanted) ??
      controls.find(({ title }) => title?.toLowerCase().includes(wanted));
    if (found) return onFound(found.id);
    input?.setCustomValidity('No control has that id, label or title.');
    input?.reportValidity();
  }
  return (
    <form onSubmit={search}>
      <label class="field">
        <span>Go to a control</span>
        <input
          type="search"
          placeholder="An id or a title, then Enter"
          onInput={({ currentTarget }) => currentTarget.setCustomValidity('')}
        />
      </label>
    </form>
  );
}

function Reader({ path, menu, control, onControl }: { readonly path: string; readonly menu: VNode } & ControlProps) {
  const answer = useAnswer(path, (worker) => worker.call('contents', path));
  const [turnedTo, setTurnedTo] = useState({ path, at: 0 });
  const { title, chapters = [], missingBaselines = [] } = answer.value ?? {};
  const withControl = chapters.findIndex((each) => each.controls.some(({ id }) => id === control));
  const at = withControl >= 0 ? withControl : turnedTo.path === path && turnedTo.at < chapters.length ? turnedTo.at : 0;
  const [previous, chapter, next] = [chapters[at - 1], chapters[at], chapters[at + 1]];
  function turnTo(index: number): void {
    onControl(undefined);
    setTurnedTo({ path, at: index });
    scrollTo(0, 0);
  }
  return (
    <>
      <div class="tools">
        {menu}
        {chapter && (
          <Choice
            label="Family"
            value={String(at)}
            options={chapters.map((each, index) => [String(index), each.title])}
            onChoose={(index) => turnTo(Number(index))}
          />
        )}
        {chapter && <ControlSearch chapters={chapters} onFound={onControl} />}
      </div>
      <Pending answer={answer} />
      {title !== undefined && <h1>{printable(title || path)}</h1>}
      <MissingBaselines missing={missingBaselines} hasActions />
      {answer.value && !chapter && <p class="empty">There is no control to show.</p>}
      {chapter && <ChapterText path={path} chapter={chapter} control={control} />}
      <div class="buttons reading-foot">
        <span>{previous && <button onClick={() => turnTo(at - 1)}>Previous: {printable(previous.title)}</button>}</span>
        {next && <button onClick={() => turnTo(at + 1)}>Next: {printable(next.title)}</button>}
      </div>
    </>
  );
}

export function ReadTab(props: PathProps & ControlProps) {
  const { chosen, menu } = useDocumentChoice([...ANSWERING, 'profile', 'catalog'], props);
  if (chosen === undefined)
    return <NoDocument title="No document here has controls to read" advice="Add a catalog, a profile or an SSP." />;
  return <Reader {...props} path={chosen} menu={menu} />;
}
