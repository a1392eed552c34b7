import { Sentence } from '../../report/html/parts.tsx';
import { amount } from '../../report/html/words.ts';
import { useSession } from './session.ts';

interface Props {
  readonly showsLastChange: boolean;
  readonly onDownload: () => void;
}

/** What the last change did, and the fixes that wait to be downloaded. */
export function Notices({ showsLastChange, onDownload }: Props) {
  const { worker, snapshot, change } = useSession();
  const mended = snapshot.files.filter(({ isMended }) => isMended).length;
  const notices = showsLastChange ? snapshot.notices : [];
  if (mended === 0 && notices.length === 0) return null;
  return (
    <div class={mended > 0 ? 'notice good' : 'notice'}>
      <p>
        <Sentence text={notices.join(' ')} />{' '}
        {mended > 0 && `The fixes to ${amount(mended, 'file')} are only in this page until you download them.`}
      </p>
      <div class="buttons">
        {snapshot.canUndo && <button onClick={() => change(worker.call('undo'))}>Undo</button>}
        {mended > 0 && (
          <button class="primary" onClick={onDownload}>
            Download the mended {mended === 1 ? 'file' : 'files'}
          </button>
        )}
      </div>
    </div>
  );
}
