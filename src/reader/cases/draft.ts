import type { Outline } from '../../grid/grid';
import type { Answer, Puzzle, SizeParameter } from '../../puzzles/puzzle';
import type { Claim, Expected, Tie } from '../case';
import type { Value } from '../context/field';
import { type Literal, outlineOf } from '../literals/literal';
import type { Span } from '../place';

/** Literals that seem to make one case, not yet checked. */
export interface Draft {
  readonly puzzle: Puzzle;
  /** One for each grid parameter; undefined where it is missing. */
  readonly literals: readonly (Literal | undefined)[];
  readonly span: Span;
  readonly tie: Tie;
  readonly sizes: readonly SizeClaim[];
  readonly expected?: Expected;
}

export interface SizeClaim extends Claim<number> {
  readonly parameter: SizeParameter;
}

export function presentLiterals(draft: Draft): Literal[] {
  return draft.literals.filter((literal) => literal !== undefined);
}

/** Makes a draft of the values given for a puzzle's parameters, in their order. */
export function draftOf(
  puzzle: Puzzle,
  values: readonly (Value | undefined)[],
  expected: Value | undefined,
  span: Span,
  tie: Tie = 'tied',
): Draft {
  const literals: (Literal | undefined)[] = [];
  const sizes: SizeClaim[] = [];
  puzzle.parameters.forEach((parameter, i) => {
    const value = values[i];
    if (parameter.kind === 'grid')
      literals.push(value?.kind === 'grid' ? value.literal : undefined);
    else if (value?.kind === 'number')
      sizes.push({ value: value.value, start: value.start, end: value.end, parameter });
  });
  return { puzzle, literals, sizes, span, tie, expected: claimOf(expected) };
}

/** As `draftOf`, but lists of grids give one draft for each index. */
export function draftsOf(
  puzzle: Puzzle,
  values: readonly (Value | undefined)[],
  expected: Value | undefined,
  span: Span,
): Draft[] {
  const list = values.find(
    (value, i) => puzzle.parameters[i].kind === 'grid' && value?.kind === 'list',
  );
  if (list?.kind !== 'list') return [draftOf(puzzle, values, expected, span)];
  return list.items.flatMap((item, index) => {
    const at = (value: Value | undefined): Value | undefined =>
      value?.kind === 'list' ? value.items.at(index) : value?.kind === 'grid' ? value : undefined;
    return item.kind === 'grid'
      ? [draftOf(puzzle, values.map(at), at(expected), item.literal)]
      : [];
  });
}

export function claimOf(value: Value | undefined): Claim<Answer> | undefined {
  return value?.kind === 'number'
    ? { value: value.value, start: value.start, end: value.end }
    : undefined;
}

/** Whether some grid holds a symbol that the puzzle uses. */
export function isPlausible(draft: Draft): boolean {
  const { isLegal } = draft.puzzle.cells;
  return presentLiterals(draft).some(({ symbols }) =>
    symbols.some((symbol) => isLegal(symbol.toUpperCase())),
  );
}

/** Whether the grids alone look like the puzzle's. */
export function gridsHaveShape({ puzzle, literals }: Draft): boolean {
  const grids = literals.flatMap((literal) => (literal ? outlineOf(literal) : []));
  return grids.length === literals.length && (puzzle.recognition.hasShape?.(grids) ?? false);
}

/** Whether every parameter has a value that fits, which is evidence of the puzzle. */
export function hasShape(draft: Draft): boolean {
  const { puzzle, literals, sizes } = draft;
  return (
    gridsHaveShape(draft) &&
    sizes.length + literals.length === puzzle.parameters.length &&
    sizes.every(({ value, parameter }) => value === outlineOf(literals[0]!)[parameter.kind])
  );
}

/** A lone row or column, or a table of steps such as `[[0, 1], [1, 0]]`, is seldom a board. */
export function looksLikeBoard({ rows, cols, symbols }: Outline): boolean {
  const isSteps =
    cols === 2 && rows <= 8 && symbols.every((symbol) => Math.abs(Number(symbol)) <= 1);
  return Math.min(rows, cols) > 1 && !isSteps;
}
