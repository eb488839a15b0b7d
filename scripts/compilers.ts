import { findOnPath, tryAptInstall } from './editor/tools';

const DEBIAN_PACKAGES = { python3: 'python3', javac: 'default-jdk-headless', 'g++': 'g++' };

/** The checker is tested with the real tools, so a missing one is installed or is an error. */
export function requireCompilers(): void {
  const missing = (): [string, string][] =>
    Object.entries(DEBIAN_PACKAGES).filter(
      ([tool]) => !(tool === 'python3' ? findPython() : findOnPath(tool)),
    );
  if (missing().length > 0) tryAptInstall(missing().map(([, name]) => name));
  if (missing().length === 0) return;
  const [tools, packages] = [0, 1].map((part) =>
    missing()
      .map((entry) => entry[part])
      .join(' '),
  );
  throw new Error(`The tests need these on PATH: ${tools} (Debian: apt install ${packages}).`);
}

export const findPython = (): string | undefined => findOnPath('python3', 'py', 'python');
