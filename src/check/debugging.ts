import type { CheckOptions } from './conduct';
import type { Request } from './outcome';
import { RUNNERS } from './runners';
import type { Submission } from './runners/runner';
import { Scratch } from './scratch';

export interface DebugLaunch {
  /** A launch configuration, less its type and name. */
  readonly configuration: object;
  /** Removes its files, once the debugger has finished with them. */
  readonly dispose: () => Promise<void>;
}

/** Sets a harness up to make one call under a debugger, as if the code were still in `file`. */
export async function prepareDebugging(
  submission: Submission,
  file: string,
  request: Request,
  options: CheckOptions,
): Promise<DebugLaunch> {
  const scratch = await Scratch.create(undefined, options.log);
  try {
    const { debugging } = await RUNNERS[submission.language](scratch, submission, options);
    await scratch.write({
      'input.txt': 'stdin' in request ? request.stdin : JSON.stringify(request.args),
    });
    const env = { GRIDLENS_DEBUGGED: file, ...debugging?.env };
    return {
      configuration: { ...debugging, env, cwd: scratch.folder, console: 'internalConsole' },
      dispose: () => scratch.dispose(),
    };
  } catch (error) {
    await scratch.dispose();
    throw error;
  }
}
