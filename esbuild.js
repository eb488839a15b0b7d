const esbuild = require('esbuild');
const fs = require('node:fs');
const path = require('node:path');
const { writeNotices } = require('./scripts/third-party-notices');

const watch = process.argv.includes('--watch');
const debug = watch || process.argv.includes('--debug');

/** @type {esbuild.BuildOptions} */
const shared = { bundle: true, minify: !debug, sourcemap: debug, metafile: true, outdir: 'dist' };
/** @type {esbuild.BuildOptions} */
const node = { ...shared, platform: 'node', target: 'node20', external: ['vscode'] };

/** @type {esbuild.BuildOptions[]} */
const product = [
  { ...node, entryPoints: { extension: 'src/extension.ts' } },
  { ...node, entryPoints: { cli: 'src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } },
  {
    ...shared,
    entryPoints: { webview: 'src/webview/main.tsx' },
    target: 'chrome122',
    loader: { '.ttf': 'file' },
    assetNames: '[name]',
  },
];

/** @type {esbuild.BuildOptions} */
const tests = {
  ...node,
  entryPoints: ['./test/unit/*.test.ts', './test/ui/*.test.ts', './test/editor/*.ts'],
  outbase: 'test',
  outdir: 'out',
  packages: 'external',
  minify: false,
  sourcemap: true,
  define: { PROJECT_ROOT: JSON.stringify(__dirname) },
};

/** @param {string} folder */
function empty(folder) {
  fs.rmSync(path.join(__dirname, folder), { recursive: true, force: true });
}

async function main() {
  if (process.argv.includes('--tests')) {
    for (const layer of ['unit', 'editor', 'ui']) empty(`out/${layer}`);
    await esbuild.build(tests);
    return;
  }
  empty('dist');
  if (watch) {
    for (const options of product) await (await esbuild.context(options)).watch();
    return;
  }
  const results = await Promise.all(product.map((options) => esbuild.build(options)));
  writeNotices(results.flatMap((result) => Object.keys(result.metafile?.inputs ?? {})));
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
