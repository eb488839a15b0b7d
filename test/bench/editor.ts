import fs from 'node:fs';
import path from 'node:path';
import { packFixture } from '../support/fixture-extensions';
import { lettered } from '../support/large-boards';
import { root } from '../support/paths';
import { eventually } from '../support/wait';
import { vsix, Workbench } from '../support/workbench';
import { heading, median, report } from './measure';

const KEYS = 9;
const BOARDS = { '30×30': 30, '1,000×1,000': 1000 };

/** Typing Z at line 3, column 3 completes a square of Zs, and typing Y breaks it. */
function fileOf(side) {
  const rows = lettered(side).map((row, i) => (['ZZ', 'ZY'][i] ?? row.slice(0, 2)) + row.slice(2));
  return `solution(${side}, ${side}, [\n${rows.map((row) => `"${row}",\n`).join('')}])\n`;
}

/** In the page: resolves with the milliseconds from the next key until the Zs are drawn as asked. */
function timeUntilDrawn([count, selector]) {
  window.drawn = new Promise((resolve) => {
    let pressedAt;
    window.addEventListener('keydown', () => (pressedAt = performance.now()), {
      once: true,
      capture: true,
    });
    const look = () => {
      const text = [...document.querySelectorAll(selector)]
        .map((span) => span.textContent)
        .join('');
      if (pressedAt && text && text.split('Z').length - 1 === count)
        resolve(performance.now() - pressedAt);
      else requestAnimationFrame(look);
    };
    look();
  });
}

/** The editor's own figure for loading an extension's code and activating it. */
async function activationOf({ page }, name) {
  const row = page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: name });
  return parseInt(/\d+ms/.exec(await row.locator('.activation-time').textContent())[0]);
}

async function measure(hasGridlens) {
  const file = path.join(root, 'out', 'lap.json');
  const editor = await Workbench.start({
    extensions: [await packFixture('stopwatch'), ...(hasGridlens ? [vsix] : [])],
    env: { STOPWATCH_FILE: file },
    settings: { 'editor.wordBasedSuggestions': 'off' },
  });
  async function lap() {
    fs.rmSync(file, { force: true });
    await editor.command('Stopwatch: Lap');
    return eventually(() => JSON.parse(fs.readFileSync(file, 'utf8')));
  }
  async function type(letter) {
    const coloured = [letter === 'Z' ? 4 : 0, '.view-line [class*="TextEditorDecorationType"]'];
    await editor.press('Shift+ArrowLeft');
    await editor.page.evaluate(
      timeUntilDrawn,
      hasGridlens ? coloured : [letter === 'Z' ? 4 : 3, '.view-line'],
    );
    await editor.press(letter);
    return editor.page.evaluate(() => window.drawn);
  }
  try {
    await editor.command('Developer: Show Running Extensions');
    const activation = await activationOf(editor, hasGridlens ? 'Gridlens' : 'Merge Conflict');
    const results = { start: { activation, ...(await lap()) } };
    for (const [name, side] of Object.entries(BOARDS)) {
      await editor.closeAll();
      await editor.open(`${side}.py`, fileOf(side));
      if (hasGridlens)
        await editor
          .lens('blocks cleared')
          .click()
          .then(() => editor.sees('blocks cleared'));
      await editor.goTo(3, 4);
      await lap();
      const times = [];
      for (let i = 0; i < KEYS; i++) {
        times.push(await type('Z'));
        await type('Y');
      }
      // Then a burst, in which each key overtakes the work on the one before.
      for (let i = 0; i < 3 * KEYS; i++)
        await editor.page.keyboard.press(i % 2 ? 'A' : 'Backspace', { delay: 80 });
      results[name] = { drawn: median(times), ...(await lap()) };
    }
    return results;
  } finally {
    await editor.stop();
  }
}

export async function benchEditor() {
  const [without, own] = [await measure(false), await measure(true)];
  heading('In the real editor, with the panel open');
  report(
    'activation',
    own.start.activation,
    'the built-in Merge Conflict',
    without.start.activation,
  );
  report(
    'start-up: longest stall of the host',
    own.start.longestStall,
    'without',
    without.start.longestStall,
  );
  for (const name of Object.keys(BOARDS)) {
    report(
      `${name}: key to new colours`,
      own[name].drawn,
      'key to character, without',
      without[name].drawn,
    );
    report(
      `${name}: longest stall of the host`,
      own[name].longestStall,
      'without',
      without[name].longestStall,
    );
  }
}
