import * as vscode from 'vscode';
import { getPuzzle } from '../../puzzles';
import type { Case } from '../../reader/case';
import type { Stroke } from '../../webview/protocol';
import { cellEdit } from '../../writer/cell-edit';
import { textChanged, workspaceEditOf } from '../documents';
import type { Target } from '../spotlight';
import type { Tracker } from '../tracker';

/** Turns strokes in the panel into edits, one at a time, and only on text that the panel showed. */
export class Painter {
  private queue = Promise.resolve();
  /** Versions between which every edit was a stroke; quick strokes outrun the panel's updates. */
  private own?: {
    readonly document: vscode.TextDocument;
    readonly from: number;
    readonly to: number;
  };

  constructor(private readonly tracker: Tracker) {}

  paint(target: Target, stroke: Stroke): Promise<void> {
    const done = this.queue.then(() => this.apply(target, stroke));
    this.queue = done.catch(() => {});
    return done;
  }

  private async apply(
    { document, id }: Target,
    { place, symbol, revision }: Stroke,
  ): Promise<void> {
    const found = (await this.tracker.latest(document))?.cases.find((other) => other.id === id);
    const { version } = document;
    const from =
      this.own?.document === document && this.own.to === version ? this.own.from : version;
    if (!found || revision < from) throw textChanged();
    const text = document.getText();
    const edit = cellEdit(text, found.places[place.board], place.cell, symbol);
    if (text.slice(edit.start, edit.end) === edit.text) return;
    // The editor itself refuses an edit that was made for an older version.
    if (!(await vscode.workspace.applyEdit(workspaceEditOf(document, [edit])))) throw textChanged();
    this.own = { document, from, to: version + 1 };
  }
}

/** The puzzle's usual symbols, and any other legal ones that are on the board. */
export function paletteFor({ puzzle, input }: Case): readonly string[] {
  const { palette, isLegal } = getPuzzle(puzzle).cells;
  if (palette.length === 2) return palette;
  const present = input.flatMap(({ symbols }) => symbols).filter(isLegal);
  return [...new Set([...palette, ...present.slice(0, 30)])];
}
