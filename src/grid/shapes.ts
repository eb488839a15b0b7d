import type { Orientation } from './orientation';
import type { Regions } from './regions';

const scratchByRegions = new WeakMap<Regions, Uint8Array>();
const SLOT_BITS = 10;
const ascii = new TextDecoder();

/**
 * Spells a region as it looks in the given orientation: a breadth-first walk from its top-left
 * cell, one letter a cell for the neighbours that it discovers. The shape can be rebuilt from the
 * spelling, so equal spellings mean equal shapes. It takes linear time whatever the bounding box.
 */
export function spellShape(regions: Regions, region: number, [a, b, c, d]: Orientation): string {
  const { stride } = regions;
  const places = regions.placesOf(region);
  const unvisited =
    scratchByRegions.get(regions) ?? new Uint8Array(stride * (regions.grid.rows + 2));
  scratchByRegions.set(regions, unvisited);

  const queue = new Int32Array(places.length);
  const rowWeight = 2 * (stride + regions.grid.rows);
  let lowestRank = Infinity;
  for (const place of places) {
    unvisited[place] = 1;
    const row = Math.floor(place / stride);
    const col = place - row * stride;
    const rank = (a * row + b * col) * rowWeight + c * row + d * col;
    if (rank < lowestRank) [lowestRank, queue[0]] = [rank, place];
  }

  const [down, right] = [a * stride + b, c * stride + d];
  const moves = [right, down, -right, -down];
  const letters = new Uint8Array(places.length).fill(0x40);
  unvisited[queue[0]] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    for (let move = 0; move < 4; move++) {
      const next = queue[head] + moves[move];
      if (!unvisited[next]) continue;
      unvisited[next] = 0;
      queue[tail++] = next;
      letters[head] |= 1 << move;
    }
  }
  return ascii.decode(letters);
}

/** Numbers shapes from 0, alike for those that one of `symmetries` maps onto each other. */
export class ShapeClasses {
  /** The number of cells in each class's shape. */
  readonly sizes: number[] = [];
  private readonly bySpelling = new Map<string, number>();
  private readonly byFingerprint = new Map<number, number>();

  /** `symmetries` is a group of orientations, the identity first. */
  constructor(private readonly symmetries: readonly Orientation[]) {}

  classifyAll(regions: Regions): Int32Array {
    const classes = new Int32Array(regions.count);
    // In front of the map: a fingerprint and its class in each slot. No fingerprint is -2.
    const recent = new Int32Array(2 << SLOT_BITS).fill(-2);
    for (let region = 0; region < regions.count; region++) {
      const fingerprint = regions.fingerprint(region);
      const slot = 2 * (Math.imul(fingerprint, 0x9e3779b1) >>> (32 - SLOT_BITS));
      if (recent[slot] !== fingerprint || fingerprint < 0) {
        recent[slot] = fingerprint;
        recent[slot + 1] = this.byFingerprint.get(fingerprint) ?? this.classify(regions, region);
        if (fingerprint >= 0) this.byFingerprint.set(fingerprint, recent[slot + 1]);
      }
      classes[region] = recent[slot + 1];
    }
    return classes;
  }

  /** The class that the region would have in another orientation, if there is one. */
  find(regions: Regions, region: number, orientation: Orientation): number | undefined {
    return this.bySpelling.get(spellShape(regions, region, orientation));
  }

  private classify(regions: Regions, region: number): number {
    const known = this.find(regions, region, this.symmetries[0]);
    if (known !== undefined) return known;
    const shape = this.sizes.push(regions.size(region)) - 1;
    for (const symmetry of this.symmetries) {
      this.bySpelling.set(spellShape(regions, region, symmetry), shape);
    }
    return shape;
  }
}
