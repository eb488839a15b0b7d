import { command, withArgs } from '../../process/command';
import { type Tool, noEntry, notCompiling, runTool } from '../../process/tools';
import { compileHarness } from '../compile-harness';
import { recorderEnv } from '../recorder';
import type { Runner, Submission } from '../runner';
import call from './call.hpp?text';
import { findCompiler, refusalBy } from './compiler';
import { crashes } from './crashes';
import harness from './harness.cpp?text';
import json from './json.cpp?text';
import jsonHeader from './json.hpp?text';
import { precompilePrelude, PRELUDE, startsWithAllHeaders } from './precompiled-header';
import { prepareRecording, RECORDED_SOURCE, RECORDER_OBJECT } from './recorder';
import everything from './stdc++.hpp?text';
import { compileTracingHarness, TRACING, tracingCommand } from './tracing';

export const HARNESS_SOURCES = {
  'harness.cpp': harness,
  'call.hpp': call,
  'json.hpp': jsonHeader,
  'json.cpp': json,
};
const EXECUTABLE_ENDING = process.platform === 'win32' ? '.exe' : '';
/** C++17, 23 and 20, by the names that old compilers know too. Programmers has the first. */
const [USUAL, NEWEST, NEWER] = ['-std=gnu++1z', '-std=gnu++2b', '-std=gnu++2a'];
/** MinGW's own libraries are often not on PATH, and Windows sets the stack's size when linking. */
export const LINKING = process.platform === 'win32' ? ['-static', '-Wl,--stack,268435456'] : [];
/**
 * Running off the end of a function traps, where it would do anything at all. The last flag keeps
 * GCC from making the same trap of a division by zero.
 */
const TRAPS = ['-fsanitize=return', '-fsanitize-undefined-trap-on-error', '-fnon-call-exceptions'];
const FLAGS = ['-w', '-DONLINE_JUDGE', ...TRAPS, '-idirafter', 'fallback'];
/** Its ending keeps the person's code out of the harness's cache. */
export const UNIT_OBJECT = 'unit.obj';

export const executable = (name: string): string => name + EXECUTABLE_ENDING;

export const objectsOf = (sources: Record<string, string>): string[] =>
  Object.keys(sources)
    .filter((file) => file.endsWith('.cpp'))
    .map((file) => file.replace(/cpp$/, 'o'));

export const buildCpp: Runner = async (
  scratch,
  submission,
  { tools, canFork = process.platform !== 'win32' },
) => {
  const compiler = await findCompiler(scratch, tools?.cppCompiler);
  const { isRecorded } = submission;
  const source = submission.text.replace(/^\ufeff/, '');
  await scratch.write({
    'solution.cpp': source,
    'unit.cpp': unitFor(submission, isRecorded ? RECORDED_SOURCE : 'solution.cpp'),
    [PRELUDE]: '#include <bits/stdc++.h>\n',
    'fallback/bits/stdc++.h': everything,
  });
  const withFlags = (...args: string[]): Tool => withArgs(compiler, ...FLAGS, ...args);
  const compile = (...args: string[]): ReturnType<typeof runTool> =>
    runTool(scratch, withFlags(...args));
  const mode = submission.style === 'program' ? ['-DGRIDLENS_PROGRAM'] : [];

  let standard = USUAL;
  await compileHarness(scratch, {
    name: 'cpp',
    compile: withFlags(standard, ...mode, ...(canFork ? ['-DGRIDLENS_FORK'] : []), '-O1', '-c'),
    sources: HARNESS_SOURCES,
    ending: '.o',
  });
  if (hasPrelude(submission)) await precompilePrelude(scratch, withFlags(standard, '-O2'));
  if (isRecorded) await prepareRecording(scratch, withFlags(standard), source);
  // The probes are slow to optimise, and -O0 could not use the compiled prelude.
  const level = isRecorded ? '-Og' : '-O2';
  const compileUnit = (): ReturnType<typeof runTool> =>
    compile(standard, level, '-c', 'unit.cpp', '-o', UNIT_OBJECT);
  const theirs = await compileUnit();
  if (!theirs.isSuccess) {
    standard = NEWEST;
    let retried = await compileUnit();
    const isUnknownFlag = !retried.isSuccess && retried.output.includes(NEWEST);
    if (isUnknownFlag) {
      standard = NEWER;
      retried = await compileUnit();
    }
    const { isSuccess } = retried;
    // With no error in the person's file, it is the call that does not compile.
    if (
      !isSuccess &&
      /^(?:unit\.cpp|call\.hpp|json\.hpp):.*error/m.test(theirs.output) &&
      !crashes.lineIn(theirs.output)
    )
      throw noEntry(submission.entry);
    if (!isSuccess)
      throw refusalBy(
        compiler,
        theirs.output.replace(/^In file included from unit.*\n/gm, ''),
        crashes.lineIn(theirs.output),
      );
  }
  const linked = await compile(
    ...objectsOf(HARNESS_SOURCES),
    UNIT_OBJECT,
    ...(isRecorded ? [RECORDER_OBJECT] : []),
    ...LINKING,
    '-o',
    executable('solution'),
  );
  if (!linked.isSuccess) throw notCompiling(linked.output, undefined);

  return {
    command: { ...command(scratch.pathOf(executable('solution'))), env: recorderEnv(submission) },
    isSingleUse: !canFork,
    crashes,
    async buildForTracing() {
      if (!(await compileTracingHarness(scratch, withFlags(USUAL, ...mode), HARNESS_SOURCES)))
        return undefined;
      await scratch.write({ 'unit.cpp': unitFor(submission, 'solution.cpp') });
      const traced = executable('traced');
      const inputs = [...objectsOf(HARNESS_SOURCES), 'unit.cpp'];
      const { isSuccess } = await compile(standard, ...mode, ...TRACING, ...inputs, '-o', traced);
      return isSuccess ? tracingCommand(scratch.pathOf(traced)) : undefined;
    },
  };
};

const hasPrelude = ({ style, text }: Submission): boolean =>
  style === 'method' || startsWithAllHeaders(text);

/** Gridlens's own code comes first, out of reach of the person's macros. */
function unitFor(submission: Submission, sourceFile: string): string {
  const { text, style, entry, changedArgument = -1 } = submission;
  const prelude = hasPrelude(submission) ? `#include "${PRELUDE}"` : '';
  if (style === 'program') return `${prelude}\n#include "${sourceFile}"\n`;
  const isMethod = /\b(?:class|struct)\s+Solution\b/.test(text);
  return [
    prelude,
    '#include "call.hpp"',
    style === 'method' ? 'using namespace std;' : '',
    '#define main gridlens_unused_main',
    `#include "${sourceFile}"`,
    `gridlens::Text gridlens_call(gridlens::Input gridlens_input) { return gridlens::call<${changedArgument}>(&${isMethod ? 'Solution' : ''}::${entry}, gridlens_input); }`,
    '',
  ].join('\n');
}
