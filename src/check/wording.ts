import * as counts from '../i18n/counts';
import { type Message, msg } from '../i18n/message';
import { boardAnswersOf } from './board-answers';
import type { CheckResult, Counterexample } from './result';

const MAX_INLINE = 60;

function brief(value: unknown): string {
  const json = JSON.stringify(value);
  return json.length <= MAX_INLINE ? json : `${json.slice(0, MAX_INLINE)}…`;
}

/** The board itself if it is short, else its size. */
function nameBoard({ request, input }: Counterexample): Message {
  const grids = 'args' in request ? request.args.filter((argument) => Array.isArray(argument)) : [];
  const written = grids.map((grid) => JSON.stringify(grid)).join(', ');
  return written && written.length <= MAX_INLINE
    ? msg('{0}', written)
    : msg('A {0}×{1} board', input[0].rows, input[0].cols);
}

export function describeOutcome(counterexample: Counterexample): Message {
  const { expected, outcome } = counterexample;
  const board = nameBoard(counterexample);
  if (outcome.kind === 'crashed') return msg('{0}: your code crashed.', board);
  if (outcome.kind === 'timed-out')
    return msg('{0}: no answer within {1} s.', board, Math.round(outcome.limitMs / 100) / 10);
  const differing = boardAnswersOf(counterexample)?.differing;
  if (differing)
    return msg(
      '{0}: your board is wrong in {1}, first at ({2}, {3}).',
      board,
      counts.cells(differing.length),
      ...differing[0],
    );
  if (Array.isArray(expected) && Array.isArray(outcome.value))
    return msg('{0}: your result differs from the right one.', board);
  return msg('{0}: expected {1}, yours gave {2}.', board, brief(expected), brief(outcome.value));
}

/** The result in a line. */
export function headlineOf(result: CheckResult): Message {
  if (result.verdict === 'passed' && result.smallest === result.largest)
    return msg('Passed {0} boards of {1}.', result.boardsTried, result.largest);
  if (result.verdict === 'passed')
    return msg(
      'Passed {0} boards, from {1} to {2}.',
      result.boardsTried,
      result.smallest,
      result.largest,
    );
  return result.verdict === 'cannot-run' ? result.message : describeOutcome(result.counterexample);
}

/** What to say under the headline. */
export function remarksOn(result: CheckResult): Message[] {
  if (result.verdict === 'cannot-run') return [];
  const { comparison } = result;
  const remarks =
    result.verdict === 'passed'
      ? [
          msg(
            'That is good evidence, not proof: the judge may have a board that these do not cover.',
          ),
        ]
      : [
          result.hint,
          result.isMinimal
            ? undefined
            : msg('Time ran out while shrinking, so a smaller board may fail too.'),
        ];
  if (result.hasExtraOutput)
    remarks.unshift(
      msg(
        'Your program prints more than its answer. Gridlens took the last line, but the judge reads them all: remove the other prints before you submit.',
      ),
    );
  if (comparison) {
    const list = comparison.assumptions.reduce(
      (earlier, next) => msg('{0}\n• {1}', earlier, next),
      msg('The real constraints are unknown. Going by your samples, Gridlens assumed:'),
    );
    remarks.push(
      msg('{0}\nIf your puzzle does not promise one of these, add a sample that breaks it.', list),
      comparison.skipped > 0
        ? msg(
            'Boards skipped because the trusted solution failed on them: {0}.',
            comparison.skipped,
          )
        : undefined,
    );
  }
  return remarks.filter((remark) => remark !== undefined);
}

export function argumentName(names: readonly string[], index: number): Message {
  return names[index] ? msg('{0}', names[index]) : msg('Argument {0}', index + 1);
}
