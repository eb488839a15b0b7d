import type { Grid } from '../../grid/grid';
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
