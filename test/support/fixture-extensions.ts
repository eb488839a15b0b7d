import { createVSIX } from '@vscode/vsce';
import fs from 'node:fs';
import path from 'node:path';
import { fixture, root } from './paths';
import { vsix } from './workbench';

/** Packs an extension from test/fixtures/extensions, and gives the path of its .vsix. */
export async function packFixture(name) {
  const packagePath = path.join(root, 'out', `${name}.vsix`);
  await createVSIX({
    cwd: fixture('extensions', name),
    packagePath,
    dependencies: false,
    skipLicense: true,
    allowMissingRepository: true,
  });
  return packagePath;
}

/** Options for a workbench whose display language is Korean. */
export async function inKorean() {
  const translations = { vscode: fixture('extensions', 'korean', 'empty.json') };
  const extensions = [{ extensionIdentifier: { id: 'fixture.korean' }, version: '1.0.0' }];
  return {
    extensions: [vsix, await packFixture('korean')],
    args: ['--locale', 'ko'],
    locale: 'ko',
    prepare: (userData) =>
      fs.writeFileSync(
        path.join(userData, 'languagepacks.json'),
        JSON.stringify({ ko: { hash: 'fixture', extensions, translations } }),
      ),
  };
}
