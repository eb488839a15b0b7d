const fs = require('node:fs');
const path = require('node:path');

/**
 * Bundling drops the libraries' licence files, which must ship with their code.
 * @param {string[]} bundledFiles
 */
function writeNotices(bundledFiles) {
  const folders = bundledFiles.flatMap(
    (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => {
    const manifest = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const licences = fs
      .readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
    return [`${manifest.name} ${manifest.version} (${manifest.license})`, ...licences].join('\n\n');
  });
  fs.writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices.join(`\n\n${'-'.repeat(72)}\n\n`));
}

module.exports = { writeNotices };
