import fs from 'node:fs';
import { msg } from '../i18n/message';
import type { Json } from '../puzzles/inputs';
import { Capture } from './capture';
import { HarnessProcess } from './harness-process';
import type { Outcome, Request } from './outcome';
import { printedAnswer } from './printed-answer';
import { RUNNERS } from './runners';
import type { Build, BuildOptions, Reply, Submission } from './runners/runner';
import type { Scratch } from './scratch';
import { CannotRun, notCompiling } from './tools';

const START_LIMIT_MS = 20_000;
/** A whole program's time includes starting its runtime. */
const PROGRAM_START_MS = 1000;

/** A built solution, which can be run on one board after another. */
export class Program {
  private warm?: HarnessProcess;
  /** The file's own set-up is repeated for each board, and must not count against it. */
  private startMs = 0;

  private constructor(
    private readonly scratch: Scratch,
    private readonly submission: Submission,
    private readonly build: Build,
  ) {}

  static async build(
    scratch: Scratch,
    submission: Submission,
    options: BuildOptions,
  ): Promise<Program> {
    return new Program(
      scratch,
      submission,
      await RUNNERS[submission.language](scratch, submission, options),
    );
  }

  log(line: string): void {
    this.scratch.log(line);
  }

  /** Fast: in a process that is kept between boards. What the code prints is thrown away. */
  async run(request: Request, limitMs: number): Promise<Outcome> {
    const isWhole = 'stdin' in request;
    const command = isWhole ? this.build.forkingCommand : this.build.command;
    if (!command || this.build.isSingleUse) return this.runFresh(request, limitMs);
    const harness = (this.warm ??= await this.startHarness({ ...this.build, command }, false));
    const outcome = await this.ask(harness, isWhole ? request.stdin : request.args, limitMs);
    if (isWhole && outcome.kind === 'returned')
      return printedAnswer(outcome.value as string, this.submission.answerPlace);
    // Only an error with a trace was caught by a harness that lives on.
    if (
      outcome.kind === 'timed-out' ||
      (outcome.kind === 'crashed' && (!outcome.line || /memory/i.test(outcome.error)))
    ) {
      this.warm = undefined;
      await harness.stop();
    }
    return outcome;
  }

  /** Certain: in a process of its own, keeping what the code prints. */
  async runFresh(request: Request, limitMs: number, build = this.build): Promise<Outcome> {
    if ('stdin' in request) return this.runWhole(request.stdin, limitMs, build);
    const harness = await this.startHarness(build, true);
    const outcome = await this.ask(harness, request.args, limitMs).finally(() => harness.stop());
    return { ...outcome, output: harness.output.text };
  }

  /** Finds the line of a crash that named none, where the language has a way. */
  async locateCrash(request: Request, limitMs: number): Promise<number | undefined> {
    const command = await this.build.buildForTracing?.();
    if (!command) return undefined;
    const outcome = await this.runFresh(request, limitMs, { ...this.build, command }).catch(
      () => undefined,
    );
    return outcome?.kind === 'crashed'
      ? (outcome.line ?? this.build.lineIn(outcome.output ?? ''))
      : undefined;
  }

  private async startHarness(build: Build, keepsOutput: boolean): Promise<HarnessProcess> {
    const startedAt = performance.now();
    const harness = new HarnessProcess(this.scratch, build, keepsOutput);
    const reply = await harness.exchange(undefined, START_LIMIT_MS);
    this.scratch.signal?.throwIfAborted();
    this.startMs = performance.now() - startedAt;
    if (reply && 'ready' in reply) return harness;
    await harness.stop();
    if (!reply) throw new CannotRun(msg('The code at the top level of your file never ends.'));
    if ('fatal' in reply) throw this.explainFatal(reply);
    const details = 'error' in reply ? (reply.trace ?? reply.error) : '';
    throw new CannotRun(
      msg('Your file stopped before its solution could be called.'),
      details,
      build.lineIn(details),
    );
  }

  private async ask(
    harness: HarnessProcess,
    args: readonly Json[] | string,
    limitMs: number,
  ): Promise<Outcome> {
    const reply = await harness.exchange(args, limitMs + this.startMs);
    this.scratch.signal?.throwIfAborted();
    if (!reply) return { kind: 'timed-out', limitMs };
    if ('fatal' in reply) throw this.explainFatal(reply);
    if ('error' in reply)
      return { kind: 'crashed', ...reply, line: this.build.lineIn(reply.trace ?? '') };
    return { kind: 'returned', value: 'value' in reply ? (reply.value as Json) : null };
  }

  private explainFatal({ fatal, trace = '' }: Extract<Reply, { fatal: string }>): CannotRun {
    const line = this.build.lineIn(trace);
    if (fatal === 'syntax') return notCompiling(trace, line);
    if (fatal === 'import')
      return new CannotRun(msg('Your code imports something that is not installed.'), trace, line);
    return new CannotRun(
      msg('No function {0} that takes this puzzle’s arguments was found.', this.submission.entry),
    );
  }

  private async runWhole(stdin: string, limitMs: number, build: Build): Promise<Outcome> {
    // A file, because /dev/stdin cannot be opened on the socket that Node uses for a pipe.
    await this.scratch.write({ 'input.txt': stdin });
    const input = fs.openSync(this.scratch.pathOf('input.txt'), 'r');
    const child = this.scratch.start(build.command, [input, 'pipe', 'pipe']);
    fs.closeSync(input);
    const [stdout, stderr] = [new Capture(child.process.stdout), new Capture(child.process.stderr)];
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      child.stop();
    }, limitMs + PROGRAM_START_MS);
    const { isSuccess, reason } = await child.ended;
    clearTimeout(timer);
    this.scratch.signal?.throwIfAborted();
    const output = stdout.text;
    if (isLate) return { kind: 'timed-out', limitMs, output };
    if (isSuccess) return { ...printedAnswer(output, this.submission.answerPlace), output };
    const trace = stderr.text.trim();
    if (/^(?:Syntax|Indentation|Tab)Error/m.test(trace) && this.submission.language === 'python')
      throw notCompiling(trace, build.lineIn(trace));
    const error = /^[\w.]*(?:Error|Exception)\b.*/m.exec(trace)?.[0] ?? reason;
    return { kind: 'crashed', error, trace, line: build.lineIn(trace), output };
  }
}
