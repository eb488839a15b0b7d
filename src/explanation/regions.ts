import { allocateCells } from '../grid/grid';
import type { Regions } from '../grid/regions';
import type { Frame } from './explanation';

/** A frame of joined shapes, each numbered on its first cell. */
export function paintRegions(
  name: string,
  regions: Regions,
  labels: Int32Array,
  paintOf: (region: number) => number,
  background: number,
  badgeOf: (region: number) => number = (region) => region + 1,
): Frame {
  const regionPaints = new Uint8Array(regions.count);
  const badges = allocateCells(labels.length, regions.count);
  for (let region = 0; region < regions.count; region++) {
    regionPaints[region] = paintOf(region);
    badges[regions.firstCell(region)] = badgeOf(region);
  }
  const paints = new Uint8Array(labels.length);
  for (let cell = 0; cell < labels.length; cell++) {
    paints[cell] = labels[cell] < 0 ? background : regionPaints[labels[cell]];
  }
  return { name, grid: regions.grid, paints, badges, joined: true };
}
