import { gridParameters } from '../../puzzles/inputs';
import type { Puzzle } from '../../puzzles/puzzle';
import type { Tie } from '../case';
import type { Literal } from '../literals/literal';
import { spanOver } from '../place';
import type { Draft } from './draft';

/** A case of the literals from `index` on, as many as the puzzle takes and `belongs` accepts. */
export function tieByAdjacency(
  literals: readonly Literal[],
  index: number,
  puzzle: Puzzle,
  tie: Tie,
  belongs: (partner: Literal) => boolean,
): Draft {
  const slots = gridParameters(puzzle).map((_, i) => {
    const literal = literals.at(index + i);
    return literal && belongs(literal) ? literal : undefined;
  });
  const span = spanOver(slots.filter((literal) => literal !== undefined));
  return { puzzle, literals: slots, span, tie, sizes: [] };
}
