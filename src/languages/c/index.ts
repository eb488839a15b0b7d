// C is called by the C++ harness, which every C compiler of the judges' kind can build too.
import { msg } from '../../base/i18n/message';
import { command, withArgs } from '../../process/command';
import type { Scratch } from '../../process/scratch';
import { howToInstall } from '../../process/system';
import {
  CannotRun,
  findTool,
  noEntry,
  notCompiling,
  runTool,
  type Tool,
} from '../../process/tools';
import { Source } from '../../writer/source';
import { compileHarness } from '../compile-harness';
import { executable, HARNESS_SOURCES, LINKING, objectsOf, UNIT_OBJECT } from '../cpp';
import { COMPILER_PACKAGES, compilersToTry } from '../cpp/compiler';
import { crashesIn } from '../cpp/crashes';
import { compileTracingHarness, TRACING, tracingCommand } from '../cpp/tracing';
import type { Runner, Submission } from '../runner';
import bridge from './bridge.cpp?text';
import bridgeHeader from './bridge.h?text';
import heap from './heap.cpp?text';
import heapHeader from './heap.hpp?text';
import { lacksAnswerLength, readSignature } from './signature';
import { type Call, unitFor } from './unit';

const BRIDGE_SOURCES = {
  'bridge.cpp': bridge,
  'bridge.h': bridgeHeader,
  'heap.cpp': heap,
  'heap.hpp': heapHeader,
};
const HARNESS_FLAGS = ['-w', '-std=gnu++14'];
/** The judges' compilers only warn of these, and newer ones refuse them. */
const LENIENCY = [
  'implicit-function-declaration',
  'implicit-int',
  'incompatible-pointer-types',
  'incompatible-function-pointer-types',
  'int-conversion',
  'return-mismatch',
  'return-type',
].map((warning) => `-Wno-${warning}`);
const FLAGS = [
  ...['-w', '-std=gnu11', '-DONLINE_JUDGE', ...LENIENCY],
  // A plain `inline` function links however it is optimised.
  '-fgnu89-inline',
  // The harness's exceptions pass through the call.
  '-fexceptions',
];
/** Keeps GCC from making endless loops and traps of slips that Programmers' Clang lets through. */
const GCC_FLAGS = [
  '-fno-aggressive-loop-optimizations',
  '-fno-isolate-erroneous-paths-dereference',
];
const LIBRARIES = ['-lstdc++', '-lm'];

const crashes = crashesIn('solution.c');

export const buildC: Runner = async (
  scratch,
  submission,
  { tools, canFork = process.platform !== 'win32' },
) => {
  const compiler = await findCompiler(scratch, tools?.cCompiler);
  const text = submission.text.replace(/^\ufeff/, '');
  await scratch.write({ 'solution.c': text, 'bridge.h': bridgeHeader });
  const compileC = withArgs(
    compiler,
    ...FLAGS,
    ...(/clang/i.test(compiler.version) ? [] : GCC_FLAGS),
    '-c',
  );
  const call = await compileUnit(scratch, withArgs(compileC, '-O2'), { ...submission, text });

  const sources = { ...HARNESS_SOURCES, ...(call && BRIDGE_SOURCES) };
  const compileCpp = withArgs(compiler, ...HARNESS_FLAGS, ...(call ? [] : ['-DGRIDLENS_PROGRAM']));
  await compileHarness(scratch, {
    name: 'c',
    compile: withArgs(compileCpp, ...(canFork ? ['-DGRIDLENS_FORK'] : []), '-O1', '-c'),
    sources,
    ending: '.o',
  });
  const objects = objectsOf(sources);
  const linking = [UNIT_OBJECT, ...LIBRARIES, '-o'];
  const linked = await runTool(
    scratch,
    withArgs(compiler, ...objects, ...LINKING, ...linking, executable('solution')),
  );
  if (!linked.isSuccess) throw notCompiling(linked.output, undefined);

  return {
    command: command(scratch.pathOf(executable('solution'))),
    isSingleUse: !canFork,
    lacksAnswerLength: call && lacksAnswerLength(call.signature),
    crashes,
    async buildForTracing() {
      if (!(await compileTracingHarness(scratch, compileCpp, sources))) return undefined;
      for (const step of [
        withArgs(compileC, ...TRACING, 'unit.c', '-o', UNIT_OBJECT),
        withArgs(compileCpp, ...TRACING, ...objects, ...linking, executable('traced')),
      ])
        if (!(await runTool(scratch, step)).isSuccess) return undefined;
      return tracingCommand(scratch.pathOf(executable('traced')));
    },
  };
};

function findCompiler(scratch: Scratch, setting: string | undefined): Promise<Tool> {
  return findTool(scratch, {
    candidates: compilersToTry(setting, 'gcc', 'clang'),
    // A GCC that was installed without its C++ half fails this.
    probeArgs: ['-v', '-E', '-x', 'c++', '-'],
    expected: /\d+\.\d+/,
    advice: msg(
      'No C compiler was found. Gridlens needs gcc with g++, or clang. {0} If you have one, set gridlens.check.cCompiler.',
      howToInstall(COMPILER_PACKAGES),
    ),
  });
}

/** Compiles the person's code with its call, and gives that call. A whole program has none. */
async function compileUnit(
  scratch: Scratch,
  compile: Tool,
  { text, style, entry, changedArgument }: Submission,
): Promise<Call | undefined> {
  const signature = style === 'program' ? undefined : readSignature(new Source(text, 'c'), entry);
  const call = signature && { entry, signature, changedArgument };
  // The judge's way comes first. A header may be missing, or clash with a name such as `y1`.
  const isLeetCode = style !== 'program' && entry !== 'solution';
  const errors: string[] = [];
  for (const hasHeaders of call ? [isLeetCode, !isLeetCode] : [isLeetCode]) {
    await scratch.write({ 'unit.c': unitFor(call, hasHeaders) });
    const { isSuccess, output } = await runTool(
      scratch,
      withArgs(compile, 'unit.c', '-o', UNIT_OBJECT),
    );
    if (isSuccess && style !== 'program' && !call) throw noEntry(entry);
    if (isSuccess) return call;
    errors.push(output.replace(/^In file included from unit.*\n/gm, ''));
  }
  const [output] = errors.sort((a, b) => a.length - b.length);
  const line = crashes.lineIn(output);
  if (/UT_hash_handle|uthash\.h/.test(output))
    throw new CannotRun(msg('LeetCode supplies uthash, and Gridlens does not.'), output, line);
  throw call && !line && /^unit\.c:.*error/m.test(output)
    ? noEntry(entry)
    : notCompiling(output, line);
}
