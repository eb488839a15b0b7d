// Runs solution.js on one board after another. The protocol is in ../runner.ts.
const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { format, inspect } = require('node:util');
const vm = require('node:vm');
const { isMainThread, Worker } = require('node:worker_threads');

const REPLY_MARK = '\x1egridlens ';
const [STDOUT, REPLIES, REQUESTS] = [1, 2, 3];
const MEMORY_BYTES = 2 ** 31;
/** What a judge that calls a method supplies unasked, and Gridlens does not have. */
const JUDGES_LIBRARY = /^ReferenceError: (?:_|Deque|(?:Min|Max)?PriorityQueue) is not defined/;
const [style, folder] = process.argv.slice(2);
/** In a debugger the code goes by its real name, so that breakpoints bind. */
const DEBUGGED = process.env.GRIDLENS_DEBUGGED;

/**
 * Pipes may be non-blocking, but nothing else may run between boards: a timer that the person's
 * code set would otherwise fire.
 * @param {() => number} transfer
 */
function blocking(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** @param {number} descriptor @param {string} text */
function write(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;)
    done += blocking(() => fs.writeSync(descriptor, bytes, done));
}

/** @param {object} message */
function reply(message) {
  /** @type {(key: string, value: unknown) => unknown} */
  const plain = (_, value) => {
    if (typeof value === 'bigint') return Number(value);
    if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
    return ArrayBuffer.isView(value) ? Object.values(value) : (value ?? null);
  };
  write(REPLIES, `${REPLY_MARK}${JSON.stringify(message, plain)}\n`);
}

/** @param {unknown} error */
function replyWithError(error) {
  const [message, ...frames] = String(Object(error).stack ?? inspect(error)).split('\n    at ');
  const trace = [message, ...frames.filter((frame) => frame.includes('solution.js'))].join(
    '\n    at ',
  );
  if (style === 'method' && JUDGES_LIBRARY.test(message)) reply({ fatal: 'import', trace });
  else reply({ error: message.split('\n').at(-1), trace });
}

function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  let pending = [];
  for (let length; (length = blocking(() => fs.readSync(REQUESTS, chunk))) > 0;) {
    pending.push(Buffer.from(chunk.subarray(0, length)));
    if (chunk[length - 1] !== 0x0a) continue;
    yield Buffer.concat(pending).toString();
    pending = [];
  }
}

/** The queue that the same judge supplies, which is the one that a search of a grid uses. */
class Queue {
  #head = 0;
  #items;
  /** @param {unknown[]} items */
  constructor(items = []) {
    this.#items = [...items];
  }
  /** @param {unknown[]} items */
  static fromArray(items) {
    return new Queue(items);
  }
  /** @param {unknown} item */
  enqueue(item) {
    this.#items.push(item);
    return this;
  }
  dequeue() {
    return this.isEmpty() ? null : this.#items[this.#head++];
  }
  push = this.enqueue;
  pop = this.dequeue;
  front = () => this.#items[this.#head] ?? null;
  back = () => (this.isEmpty() ? null : this.#items.at(-1));
  size = () => this.#items.length - this.#head;
  isEmpty = () => this.size() === 0;
  toArray = () => this.#items.slice(this.#head);
  clear = () => void (this.#head = this.#items.length);
}

/**
 * Runs the file's set-up in a new global scope, and gives the solution and that scope's JSON.
 * @param {vm.Script} script @param {(text: string) => void} print
 */
function load(script, print) {
  let isLoading = true;
  const control = {
    enter() {
      if (isLoading) throw new Error('A test call is skipped.');
    },
    /** @param {() => unknown} compute */
    attempt(compute) {
      try {
        return compute();
      } catch {
        return undefined;
      }
    },
  };
  /** @param {unknown[]} values */
  const log = (...values) => print(`${format(...values)}\n`);
  const stream = { write: print };
  const exit = () => {
    throw new Error('process.exit() was called.');
  };
  const context = vm.createContext({
    console: Object.fromEntries(Object.keys(console).map((method) => [method, log])),
    process: Object.create(process, {
      stdout: { value: stream },
      stderr: { value: stream },
      exit: { value: exit },
    }),
    ...(style === 'method' && { Queue }),
    ...{
      Buffer,
      performance,
      setImmediate,
      setTimeout,
      clearTimeout,
      structuredClone,
      TextDecoder,
      TextEncoder,
    },
  });
  const ownRequire = createRequire(path.join(folder, 'solution.js'));
  for (const file of Object.keys(ownRequire.cache)) {
    if (!file.includes('node_modules')) delete ownRequire.cache[file];
  }
  const module = { exports: {} };
  const { body, json } = script.runInContext(context);
  const solution = body(control, ownRequire, module, module.exports);
  isLoading = false;
  return { solution, json };
}

function compile() {
  const source = fs.readFileSync('solution.js', 'utf8');
  const wrapped = `(global = this), { json: JSON, body: (__gridlens, require, module, exports) => (() => {${source}\n})() }`;
  return new vm.Script(wrapped, { filename: DEBUGGED ?? 'solution.js' });
}

function serve() {
  const script = compile();
  if (!load(script, () => {}).solution) return reply({ fatal: 'no-entry' });
  reply({ ready: true });
  for (const request of requests()) {
    try {
      const { solution, json } = load(script, (text) => write(STDOUT, String(text)));
      reply({ value: solution(...json.parse(request)) });
    } catch (error) {
      replyWithError(error);
    }
  }
}

/** The work runs in a thread: that gives it a deep stack, and leaves this one to watch memory. */
function supervise() {
  /** @param {unknown} error */
  const fail = (error) => {
    replyWithError(error);
    process.kill(process.pid, 'SIGKILL');
  };
  new Worker(__filename, { argv: [style, folder], resourceLimits: { stackSizeMb: 64 } }).on(
    'error',
    fail,
  );
  setInterval(
    () => process.memoryUsage.rss() > MEMORY_BYTES && fail(new RangeError('Out of memory')),
    50,
  ).unref();
}

/** Makes the one call in input.txt. */
function debug() {
  const { solution, json } = load(compile(), (text) => write(STDOUT, String(text)));
  console.log(solution(...json.parse(fs.readFileSync('input.txt', 'utf8'))));
}

function runProgram() {
  // Solutions read /dev/stdin, as their judge allows; Windows has no such file.
  const { readFileSync } = fs;
  /** @type {(file: fs.PathOrFileDescriptor, options?: null) => Buffer} */
  const readInput = (file, options) =>
    readFileSync(/^(0|\.?\/?dev\/stdin)$/.test(String(file)) ? 'input.txt' : file, options);
  Object.assign(fs, { readFileSync: readInput });
  if (!DEBUGGED) return require(path.resolve('solution.js'));
  Object.defineProperty(process, 'stdin', { value: fs.createReadStream('input.txt') });
  const source = fs.readFileSync('solution.js', 'utf8');
  vm.compileFunction(source, ['require', 'module', 'exports'], { filename: DEBUGGED })(
    createRequire(DEBUGGED),
    module,
    exports,
  );
}

if (style === 'program') runProgram();
else if (DEBUGGED) debug();
else if (isMainThread) supervise();
else serve();
