import type { Format } from '../../document/source-document.ts';
import type { Chapter, Comparison, FixChoices, PickedFile, Progress, Role } from '../messages.ts';
import { applyFixes, fixOffer, previewFixes } from './mending.ts';
import { chapterHtml, contentsOf } from './reading.tsx';
import * as results from './results.tsx';
import { Workspace } from './workspace.ts';

type SavedForm = 'html' | 'csv';

/** All that the page can ask of its worker. Each throws an error whose message is for the person. */
export function operationsFor(onProgress: (progress: Progress) => void) {
  const workspace = new Workspace(onProgress);
  return {
    add: (files: readonly PickedFile[]) => workspace.add(files),
    supply: (href: string, files: readonly PickedFile[]) => workspace.supply(href, files),
    addVersion: (files: readonly PickedFile[]) => workspace.addVersion(files),
    confirm: (path: string) => workspace.confirm(path),
    setRole: (path: string, role: Role) => workspace.setRole(path, role),
    remove: (path: string) => workspace.remove(path),
    undo: () => workspace.undo(),
    fixOffer: (cause: string | undefined) => fixOffer(workspace.checked, cause),
    previewFixes: (choices: FixChoices) => previewFixes(workspace.checked, choices),
    applyFixes: (choices: FixChoices) => applyFixes(workspace, choices),

    source: (label: string) => results.markedSource(workspace.checked, label),
    contents: (path: string) => contentsOf(workspace.checked, path),
    chapterHtml: (path: string, chapter: Chapter) => chapterHtml(workspace.checked, path, chapter),
    coverageHtml: (path: string) => results.coverageHtml(workspace.checked, path),
    changesHtml: (comparison: Comparison) => results.changesHtml(workspace.checked, comparison),

    savedReport: (form: SavedForm) => results.savedReport(workspace.checked, form),
    savedCoverage: (path: string, form: SavedForm) => results.savedCoverage(workspace.checked, path, form),
    savedChanges: (comparison: Comparison, form: SavedForm) =>
      results.savedChanges(workspace.checked, comparison, form),
    converted: (path: string, format: Format) => results.converted(workspace.checked, path, format),
    mendedFiles: () => results.mendedFiles(workspace.checked),
  };
}

export type Operations = ReturnType<typeof operationsFor>;
