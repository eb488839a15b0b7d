import type { Point } from './grid';

/** An integer matrix: (row, col) goes to (a·row + b·col, c·row + d·col). */
export type Orientation = readonly [a: number, b: number, c: number, d: number];

/** Indexed by clockwise quarter turns. */
export const TURNS: readonly Orientation[] = [
  [1, 0, 0, 1],
  [0, 1, -1, 0],
  [-1, 0, 0, -1],
  [0, -1, 1, 0],
];

/** Each turn, followed by a left-right flip. */
export const FLIPS: readonly Orientation[] = TURNS.map(([a, b, c, d]) => [a, b, -c, -d]);

export const AS_IS: readonly Orientation[] = TURNS.slice(0, 1);
export const TURNS_AND_FLIPS: readonly Orientation[] = [...TURNS, ...FLIPS];

export function orient(points: readonly Point[], [a, b, c, d]: Orientation): Point[] {
  return points.map(([row, col]) => [a * row + b * col, c * row + d * col]);
}

export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly cols: number;
}

export function boundsOf(points: readonly Point[]): Bounds {
  let [top, left, bottom, right] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [row, col] of points) {
    top = Math.min(top, row);
    left = Math.min(left, col);
    bottom = Math.max(bottom, row);
    right = Math.max(right, col);
  }
  return { top, left, rows: bottom - top + 1, cols: right - left + 1 };
}

/** Shifts a shape against the top and left edges, and sorts it into reading order. */
export function toOrigin(points: readonly Point[]): Point[] {
  const { top, left } = boundsOf(points);
  return points
    .map(([row, col]): Point => [Math.abs(row - top), Math.abs(col - left)])
    .sort((p, q) => p[0] - q[0] || p[1] - q[1]);
}
