import { Bench } from 'tinybench';

/** The median milliseconds of each task in its best round. Rounds alternate, so drift hits all alike. */
export function timeEach(...tasks) {
  const rounds = [0, 1, 2, 3].map(() => {
    const bench = new Bench({ time: 250, iterations: 1, warmup: false, throws: true });
    tasks.forEach((task, i) => bench.add(String(i), () => void task(), { async: false }));
    return bench.runSync().map(({ result }) => result.latency.p50);
  });
  return tasks.map((_, i) => Math.min(...rounds.map((round) => round[i])));
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The megabytes in use after a task, less those before it, with its garbage still uncollected. */
export function memoryOf(task) {
  const used = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  // The second collection finishes the first's freeing of buffers.
  global.gc();
  global.gc();
  const before = used();
  task();
  return (used() - before) / 2 ** 20;
}

const figure = (value) => Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString('en');

export function heading(title) {
  console.log(
    `\n### ${title}\n\n| Work | Gridlens | Beside | Ratio | Aim |\n|---|---|---|---|---|`,
  );
}

/** Prints one row. An aim is `{ faster: 30 }` or `{ atMost: 2 }`. */
export function report(work, own, beside, other, { faster, atMost, unit = 'ms' } = {}) {
  const isMet = faster ? other / own >= faster : own / other <= atMost;
  const ratio =
    faster || (!atMost && unit === 'ms' && own < other / 3)
      ? `${figure(other / own)}× faster`
      : `${figure(own / other)}×`;
  const aim =
    faster || atMost
      ? `${faster ? '≥' : '≤'} ${figure(faster ?? atMost)} ${isMet ? '✓' : '✗'}`
      : '';
  console.log(
    `| ${work} | ${figure(own)} ${unit} | ${beside}: ${figure(other)} ${unit} | ${ratio} | ${aim} |`,
  );
}
