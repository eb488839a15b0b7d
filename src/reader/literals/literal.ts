import type { Grid, Outline } from '../../grid/grid';
import type { Place } from '../place';

/** Something written like a grid, whether or not it is a good one. */
export interface Literal extends Place {
  /** Absent when the rows differ in length, or there are too many cells. */
  readonly grid?: Grid;
  readonly symbols: readonly string[];
  /** Counts rows past the limit too, which `rows` does not hold. */
  readonly rowCount: number;
  readonly longestRow: number;
  /** The variable that appended rows are added to. */
  readonly receiver?: string;
}

/** The grid that a literal is, or would be if its odd rows were like most of the others. */
export function outlineOf({ grid, rows, rowCount, symbols }: Literal): Outline {
  if (grid) return grid;
  const tally = new Map<number, number>();
  for (const { count } of rows) tally.set(count, (tally.get(count) ?? 0) + 1);
  const [cols] = [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return { rows: rowCount, cols, symbols };
}
