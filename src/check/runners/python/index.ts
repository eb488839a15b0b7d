import { msg } from '../../../i18n/message';
import { command, findTool, withArgs } from '../../tools';
import { firstLine, type Runner } from '../runner';
import harness from './harness.py?text';

const USUAL = [
  ...(process.platform === 'win32' ? [command('py', '-3')] : []),
  command('python3'),
  command('python'),
];

export const buildPython: Runner = async (
  scratch,
  { text, style, entry, folder = '' },
  { tools },
) => {
  const python = await findTool(scratch, {
    candidates: tools?.python ? [command(tools.python)] : USUAL,
    probeArgs: ['--version'],
    expected: /^Python 3\.(?:[89]|\d\d)/m,
    advice: msg(
      'Python 3.8 or later was not found. Install it from python.org, or set gridlens.check.pythonPath.',
    ),
  });
  await scratch.write({ 'solution.py': text, 'gridlens_harness.py': harness });
  return {
    command: {
      ...withArgs(python, '-B', '-u', '-X', 'utf8', 'gridlens_harness.py', style, entry, folder),
      env: { PYTHONIOENCODING: 'utf-8' },
    },
    // The innermost frame comes last.
    lineIn: firstLine(/^[^]*solution\.py", line (\d+)/),
  };
};
