// Saves time in the unit tests, which start Node and Python some thousand times.
const { execSync } = require('node:child_process');
const path = require('node:path');
const v8 = require('node:v8');

// Few tests run for long enough to repay the optimiser's inlining.
v8.setFlagsFromString('--no-turbo-inlining');

// Node reads every extra certificate as it starts, and these tests use no network.
delete process.env.NODE_EXTRA_CA_CERTS;

// A version manager's launcher takes longer to start than the Python behind it.
if (process.platform !== 'win32') {
  const python = execSync('python3 -c "import sys; print(sys.executable)"', { encoding: 'utf8' });
  process.env.PATH = [path.dirname(python), process.env.PATH].join(path.delimiter);
}
