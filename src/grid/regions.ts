import { allocateCells, type Cells, type Grid, type Point } from './grid';

/** A walk's code takes four bits a cell, so this many cells fit a small integer. */
const MAX_FINGERPRINT_CELLS = 7;

/**
 * The connected regions of a grid, in reading order of their first cells. Cells are kept as
 * places on a copy of the grid with a border, which spares the flood fill every bounds test.
 */
export class Regions {
  readonly count: number;
  /** The width of the bordered grid. */
  readonly stride: number;
  private readonly places: Int32Array;
  private readonly starts: Int32Array;
  private readonly fingerprints: Int32Array;

  /** Neighbours join when `kindOf` gives them the same number; kind 0 is background. */
  constructor(
    readonly grid: Grid,
    kindOf: (symbol: string, code: number) => number,
  ) {
    this.stride = grid.cols + 2;
    this.places = new Int32Array(grid.cells.length);
    this.starts = new Int32Array(grid.cells.length + 1);
    this.fingerprints = new Int32Array(grid.cells.length);
    this.count = this.floodAll(borderedKinds(grid, grid.symbols.map(kindOf)));
  }

  size(region: number): number {
    return this.starts[region + 1] - this.starts[region];
  }

  /** Equal for small regions of one shape and orientation; -1 for a large region. */
  fingerprint(region: number): number {
    return this.fingerprints[region];
  }

  placesOf(region: number): Int32Array {
    return this.places.subarray(this.starts[region], this.starts[region + 1]);
  }

  /** The region's cells as indices into the grid; the first is its first in reading order. */
  cellsOf(region: number): Int32Array {
    return this.placesOf(region).map((place) => this.cellAt(place));
  }

  pointsOf(region: number): Point[] {
    return Array.from(this.placesOf(region).toSorted(), (place) => [
      Math.floor(place / this.stride) - 1,
      (place % this.stride) - 1,
    ]);
  }

  firstCell(region: number): number {
    return this.cellAt(this.places[this.starts[region]]);
  }

  /** Each cell's region, or -1 for background. */
  labels(): Int32Array {
    const labels = new Int32Array(this.grid.cells.length).fill(-1);
    for (let region = 0; region < this.count; region++) {
      for (let i = this.starts[region]; i < this.starts[region + 1]; i++) {
        labels[this.cellAt(this.places[i])] = region;
      }
    }
    return labels;
  }

  private cellAt(place: number): number {
    return place - this.stride - 1 - 2 * (Math.floor(place / this.stride) - 1);
  }

  /** Breadth-first, with `places` as the queue; visited cells are erased from `kinds`. */
  private floodAll(kinds: Cells): number {
    const { places, starts, fingerprints, stride } = this;
    let count = 0;
    let tail = 0;
    for (let seed = stride, end = kinds.length - stride; seed < end; seed++) {
      const kind = kinds[seed];
      if (kind === 0) continue;
      const start = tail;
      let code = 0;
      kinds[seed] = 0;
      places[tail++] = seed;
      for (let head = start; head < tail; head++) {
        const place = places[head];
        code <<= 4;
        if (kinds[place + 1] === kind) {
          kinds[(places[tail++] = place + 1)] = 0;
          code |= 1;
        }
        if (kinds[place + stride] === kind) {
          kinds[(places[tail++] = place + stride)] = 0;
          code |= 2;
        }
        if (kinds[place - 1] === kind) {
          kinds[(places[tail++] = place - 1)] = 0;
          code |= 4;
        }
        if (kinds[place - stride] === kind) {
          kinds[(places[tail++] = place - stride)] = 0;
          code |= 8;
        }
      }
      fingerprints[count] = tail - start <= MAX_FINGERPRINT_CELLS ? code : -1;
      starts[++count] = tail;
    }
    return count;
  }
}

function borderedKinds({ rows, cols, cells }: Grid, kindByCode: number[]): Cells {
  const largest = kindByCode.reduce((a, b) => Math.max(a, b), 0);
  const kinds = allocateCells((rows + 2) * (cols + 2), largest);
  const lookup = Uint32Array.from(kindByCode);
  for (let row = 0; row < rows; row++) {
    const from = row * cols;
    const to = (row + 1) * (cols + 2) + 1;
    for (let col = 0; col < cols; col++) kinds[to + col] = lookup[cells[from + col]];
  }
  return kinds;
}
