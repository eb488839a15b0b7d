import fc from 'fast-check';

/** Seeded, so that a run is repeatable. FUZZ_SEED and FUZZ_RUNS make it a longer, new search. */
export function holds(property, runs = 300) {
  const { FUZZ_SEED = '17679', FUZZ_RUNS } = process.env;
  return fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS ?? runs) });
}

export function matrices(values, { min = 1, max = 12 } = {}) {
  const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  return fc
    .tuple(fc.integer({ min, max }), fc.integer({ min, max }))
    .chain(([rows, cols]) => exactly(exactly(fc.constantFrom(...values), cols), rows));
}

export const matrix = (rows, cols, valueAt) =>
  Array.from({ length: rows }, (_, r) => Array.from({ length: cols }, (_, c) => valueAt(r, c)));
