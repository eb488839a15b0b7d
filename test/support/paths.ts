import fs from 'node:fs';
import path from 'node:path';

declare const PROJECT_ROOT: string;

export const root = PROJECT_ROOT;
export const fixture = (...parts) => path.join(root, 'test', 'fixtures', ...parts);
export const readFixture = (...parts) => fs.readFileSync(fixture(...parts), 'utf8');
