// Runs `npm ci` unless node_modules was installed from this very lock file.
const { execSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const fs = require('node:fs');

const stampFile = 'node_modules/.lock-hash';
const lockHash = createHash('sha256').update(fs.readFileSync('package-lock.json')).digest('hex');

if (!fs.existsSync(stampFile) || fs.readFileSync(stampFile, 'utf8') !== lockHash) {
  console.log('Installing dependencies…');
  execSync('npm ci --include=dev --ignore-scripts --loglevel=error', { stdio: 'inherit' });
  fs.writeFileSync(stampFile, lockHash);
}
