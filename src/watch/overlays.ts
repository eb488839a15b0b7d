import type { Point } from '../grid/grid';
import type { Stop } from './read-frame';

/** Something that can be laid over the grids. */
export interface Overlay {
  /** `i, j`, row first, or a collection's name. */
  readonly name: string;
  readonly points: readonly Point[];
}

/** People disagree on whether `x` is the row, so it is offered both ways. */
const AXES = [
  ['i', 'j'],
  ['r', 'c'],
  ['row', 'col'],
  ['x', 'y'],
  ['y', 'x'],
].flatMap((pair) => [pair, pair.map((axis) => axis[0].toUpperCase() + axis.slice(1))]);

export function findOverlays({ integers, points }: Stop): Overlay[] {
  const pairs = [...integers].flatMap(([name, row]) =>
    AXES.flatMap(([down, across]) => {
      // `nr, nc`, `cur_x, cur_y`, `x2, y2`.
      const partner = name.replace(new RegExp(String.raw`${down}(?=\d*$)`), across);
      const col = partner === name ? undefined : integers.get(partner);
      return col === undefined
        ? []
        : [{ name: `${name}, ${partner}`, points: [[row, col] as const] }];
    }),
  );
  return [...pairs, ...[...points].map(([name, own]) => ({ name, points: own }))];
}
