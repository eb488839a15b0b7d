import type { Point } from '../grid/grid';
import { orient, toOrigin, TURNS } from '../grid/orientation';
import type { Regions } from '../grid/regions';
import { type Message, msg } from '../i18n/message';
import type { ShapeCard } from './explanation';

/** Past this, a list of coordinates teaches nothing. */
const MAX_CARD_CELLS = 64;

/**
 * A region as a program meets it: as found, shifted to the origin, and turned.
 * `matchAt` says what the shape matches after so many quarter turns, if anything.
 */
export function shapeCards(
  regions: Regions,
  region: number,
  tone: number,
  matchAt: (turns: number) => Message | undefined,
  turnCount = TURNS.length,
): ShapeCard[] {
  if (regions.size(region) > MAX_CARD_CELLS) return [];
  const found: Point[] = regions.pointsOf(region);
  const turned = TURNS.slice(0, turnCount).map((turn, turns) => ({
    title: turns === 0 ? msg('Shifted to the origin') : msg('Turned {0}°', 90 * turns),
    points: toOrigin(orient(found, turn)),
    tone,
    match: matchAt(turns),
  }));
  return [{ title: msg('As found'), points: found, tone }, ...turned];
}
