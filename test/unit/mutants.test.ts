// A check is as strong as its inputs. A mutant of a right solution that gets through one check must
// also be right on many inputs that the check did not have. SHOW_SURVIVORS lists those, to be read.
import assert from 'node:assert/strict';
import { Random } from '../../src/base/random';
import { randomInputs } from '../../src/puzzles/random-inputs';
import { allPuzzles } from '../../src/puzzles/registry';
import { loadMetered, mutantsOf } from '../support/mutants';
import { slowUnless } from '../support/slow';

const { FUZZ_SEED = '1', FUZZ_RUNS = '600', SHOW_SURVIVORS } = process.env;
const MAX_SIZE = 2500;
/** Costlier inputs are left out, and first from the other side, so that the check's never look weaker for it. */
const [MAX_CHECK_TICKS, MAX_OTHER_TICKS] = [300_000, 20_000];

describe('mutants of a plain solution', () => {
  for (const puzzle of allPuzzles()) {
    it(`are caught if they are wrong: ${puzzle.id}${slowUnless(puzzle.id === 'friends-4-block')}`, () => {
      const { schema, samples } = puzzle;
      const original = loadMetered(puzzle);
      const casesOf = (maxTicks, inputs) =>
        inputs
          .filter((input) => schema.size(input) <= MAX_SIZE && !schema.validate(input))
          .flatMap((input) => {
            try {
              const right = original(schema.toJson(input), maxTicks);
              return { args: JSON.stringify(schema.toJson(input)), ...right };
            } catch (error) {
              if (error instanceof RangeError) return [];
              throw error;
            }
          });
      const findFailure = (mutant, cases) =>
        cases.find(({ args, answer, ticks }) => {
          try {
            return !schema.sameJsonAnswer(
              mutant(JSON.parse(args), 50 * ticks + 1e4).answer,
              answer,
            );
          } catch {
            return true;
          }
        });

      const seed = Number(FUZZ_SEED);
      const check = casesOf(MAX_CHECK_TICKS, [
        ...samples.map(({ input }) => input),
        ...puzzle.inputs(new Random(seed)),
      ]);
      const others = casesOf(MAX_OTHER_TICKS, [
        ...puzzle.inputs(new Random(seed + 1000)),
        ...randomInputs(schema, new Random(seed + 2000), Number(FUZZ_RUNS)),
      ]);
      const mutants = mutantsOf(puzzle).map(({ label, source }) => ({
        label,
        run: loadMetered(puzzle, source),
      }));
      const survivors = mutants.filter(({ run }) => !findFailure(run, check));
      if (SHOW_SURVIVORS) {
        console.log(`${puzzle.id}: ${survivors.length} of ${mutants.length} survive`);
        for (const { label } of survivors) console.log(`  ${label}`);
      }

      assert.ok(survivors.length < mutants.length / 2, 'Most mutants survive.');
      const missed = survivors.flatMap(({ label, run }) => {
        const failure = findFailure(run, others);
        return failure ? `${label} is wrong on ${failure.args.slice(0, 300)}` : [];
      });
      assert.deepEqual(missed, []);
    });
  }
});
