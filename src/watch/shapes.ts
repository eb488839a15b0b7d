import { buildGrid, type Grid, type Point } from '../grid/grid';
import { MAX_SIDE } from '../grid/limits';
import type { Json } from '../puzzles/inputs';
import { type Contents, MAX_CELLS } from './debuggee';

export interface WatchedGrid {
  readonly name: string;
  /** Short rows are padded with ''. */
  readonly grid: Grid;
  readonly isPartial: boolean;
}

/** By default a nested list, or a list of strings, is a grid. */
export function toGrid(
  name: string,
  { items, isBag, isPartial }: Contents,
): WatchedGrid | undefined {
  const isRow = (item: Json): boolean =>
    Array.isArray(item) || typeof item === 'string' || item === null;
  const isTelling = (item: Json): boolean =>
    Array.isArray(item) ? item.length > 0 : typeof item === 'string' && item.length > 1;
  if (isBag || !items.every(isRow) || !items.some(isTelling)) return undefined;
  const rows = items.map((item) =>
    Array.isArray(item) ? item.map(symbolOf) : [...String(item ?? '')],
  );
  const cols = Math.min(
    MAX_SIDE,
    rows.reduce((most, { length }) => Math.max(most, length), 0),
  );
  const kept = Math.min(rows.length, MAX_SIDE, Math.floor((2 * MAX_CELLS) / cols));
  return {
    name,
    grid: buildGrid(kept, cols, (row, col) => rows[row][col] ?? ''),
    isPartial: isPartial || kept < rows.length || rows.some(({ length }) => length > cols),
  };
}

/** Booleans and the marks for nothing are short, so that they fit a cell. */
function symbolOf(value: Json): string {
  if (value === null || value === false) return '.';
  if (value === true) return '✓';
  return Array.isArray(value) ? value.flat().join(',') || '.' : String(value);
}

/** Items such as `(2, 3)`, `[2, 3, cost]` and `"2,3"`. An empty collection may yet hold some. */
export function toPoints({ items }: Contents): Point[] | undefined {
  const points: Point[] = [];
  for (const item of items) {
    const parts =
      typeof item === 'string'
        ? (/^(-?\d+)\D{1,2}?(-?\d+)$/.exec(item)?.slice(1).map(Number) ?? [])
        : [item].flat(2);
    const [row, col] = parts;
    if (parts.length > 4 || !Number.isInteger(row) || !Number.isInteger(col)) return undefined;
    points.push([Number(row), Number(col)]);
  }
  return points;
}
