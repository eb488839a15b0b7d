import { type Message, msg } from '../i18n/message';
import { getPuzzle } from '../puzzles';
import { findBreach, sameAnswer } from '../puzzles/inputs';
import type { Solution } from '../puzzles/puzzle';
import { read, type ReadOptions } from '../reader';
import type { Case } from '../reader/case';
import type { Entry } from '../reader/entries';
import { type Span, spanOfCell } from '../reader/place';
import type { Problem } from '../reader/problem';
import { subjectOf } from './subject';
import { explainWrongClaim } from './wrong-claim';

export interface SolvedCase extends Case {
  /** Equal for cases of the same puzzle with the same grids. */
  readonly digest: string;
  readonly solution: Solution;
}

/** All that Gridlens has to say about a text. Plain data. */
export interface Analysis {
  readonly cases: readonly SolvedCase[];
  readonly problems: readonly Problem[];
  readonly entries: readonly Entry[];
  /** Pasted grids for which no puzzle could be told. */
  readonly undecided: readonly Span[];
}

export function analyse(text: string, options: ReadOptions = {}): Analysis {
  const reading = read(text, options);
  const cases = reading.cases
    .map(solveCase)
    .filter(({ tie, solution }) => tie !== 'pasted' || !solution.isIdle);
  const problems = [...reading.problems, ...cases.flatMap(findProblems)];
  const solved = new Set(cases.flatMap(({ places }) => places.map((place) => place.start)));
  return {
    cases,
    problems: distinct(problems).sort((a, b) => a.span.start - b.span.start),
    entries: reading.entries,
    undecided: reading.pasted.filter(({ start }) => !solved.has(start)),
  };
}

export function solveCase(found: Case): SolvedCase {
  return {
    ...found,
    digest: subjectOf(found.puzzle, found.input).digest,
    solution: getPuzzle(found.puzzle).solve(found.input),
  };
}

/** Undefined when the text claims no answer. */
export function agrees({ expected, solution }: SolvedCase): boolean | undefined {
  return expected && sameAnswer(expected.value, solution.answer);
}

/** The score, and how it compares with the answer that the text claims. */
export function verdictOf(solved: SolvedCase): Message {
  const { expected, solution } = solved;
  if (!expected) return solution.summary;
  if (agrees(solved)) return msg('{0} · ✓ as expected', solution.summary);
  return typeof expected.value === 'number'
    ? msg('{0} · ✗ expected {1}', solution.summary, expected.value)
    : msg('{0} · ✗ not the expected board', solution.summary);
}

function findProblems(solved: SolvedCase): Problem[] {
  const { puzzle, input, places, span: subject, expected, solution, tie } = solved;
  if (tie === 'loose') return [];
  const problems: Problem[] = [];
  const breach = findBreach(getPuzzle(puzzle), input);
  if (breach) {
    const place = places[breach.board];
    const { start, end } =
      breach.cell === undefined ? place.rows[0] : spanOfCell(place, breach.cell);
    problems.push({
      code: 'outside-constraints',
      span: { start, end },
      subject,
      message: breach.message,
    });
  }
  if (expected && !agrees(solved))
    problems.push({
      code: 'wrong-expected',
      subject,
      ...explainWrongClaim(expected, solution.answer),
    });
  return problems;
}

/** A grid that two cases share would otherwise be reported twice. */
function distinct(problems: readonly Problem[]): Problem[] {
  return [
    ...new Map(
      problems.map((problem) => [`${problem.code} ${problem.span.start}`, problem]),
    ).values(),
  ];
}
