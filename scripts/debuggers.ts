import { condaPrograms } from './editor/tools';

/** The folder of the real debug adapters that the tests use. */
export const debuggerPrograms = (): string => condaPrograms(['debugpy=1.8', 'gdb', 'numpy']);
