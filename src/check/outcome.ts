import { argumentsOf, type Json, standardInputOf } from '../puzzles/inputs';
import type { Input, Puzzle } from '../puzzles/puzzle';

/** What a solution is given: a function's arguments, or a whole program's standard input. */
export type Request = { readonly args: readonly Json[] } | { readonly stdin: string };

export function requestOf(puzzle: Puzzle, input: Input): Request {
  return puzzle.style === 'program'
    ? { stdin: standardInputOf(puzzle, input) }
    : { args: argumentsOf(puzzle, input) };
}

/** What came of running a solution on one board. */
export type Outcome = { readonly output?: string } & (
  | {
      readonly kind: 'returned';
      readonly value: Json;
      /** A whole program printed lines before the one taken as its answer. */
      readonly hasExtraOutput?: boolean;
    }
  | {
      readonly kind: 'crashed';
      readonly error: string;
      readonly trace?: string;
      readonly line?: number;
    }
  | { readonly kind: 'timed-out'; readonly limitMs: number }
);

export type Failure = 'wrong-answer' | 'crashed' | 'timed-out';

export function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function failureOf(outcome: Outcome, expected: Json): Failure | undefined {
  if (outcome.kind !== 'returned') return outcome.kind;
  return sameJson(outcome.value, expected) ? undefined : 'wrong-answer';
}
