import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Random } from '../../src/base/random';
import { matrix } from '../support/arbitraries';
import { useWorkbench } from '../support/use-workbench';
import { eventually } from '../support/wait';
import { SCREENSHOTS, THEMES } from '../support/workbench';

const CALL = 'print(solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"]))\n';
const SECOND = 'print(solution(2, 2, ["AA", "AA"]))\n';
const SHARED_GRID = `# gridlens: puzzle-pieces
holes = [[0, 1, 1], [1, 1, 1], [0, 0, 1]]
print(solution(holes, [[1, 0, 0], [0, 0, 0], [0, 0, 0]]))
print(solution(holes, [[1, 1, 0], [0, 0, 0], [0, 0, 0]]))
`;

describe('the panel', () => {
  let editor;
  useWorkbench((started) => (editor = started));
  beforeEach(() => editor.closeAll());

  async function solve(name, text = CALL + SECOND, score = '14 blocks') {
    await editor.open(name, text);
    await editor.lens(score).click();
    await editor.sees(score, '.summary');
  }
  const atStep = (step) => editor.sees(new RegExp(`^${step} /`), '.position');

  it('plays by the buttons, the keys, the slider and the list', async () => {
    await solve('player.py');
    await editor.panel.getByLabel('Speed').selectOption('4');
    await editor.button('Play').click();
    await editor.sees('nothing more matches', '.caption');
    await editor.sees('Score 14', '.score');
    await editor.panel.locator('.summary').click();
    await editor.press('Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    await atStep(2);
    await editor.sees('Score 6', '.score');
    await editor.panel.getByRole('slider').fill('4');
    await editor.seesInText('["②②②DE", "···DE", "···②F", "②②②②F"]');
    await editor.panel.locator('.steps button', { hasText: 'Round 1: find' }).click();
    await atStep(1);
    await editor.panel.locator('.summary').click();
    await editor.press('Space');
    await atStep(6);
  });

  it('is linked with the text both ways, and explains a cell on hover', async () => {
    await solve('linked.py');
    await editor.goTo(1, 34);
    await editor.sees('board[1][1] = A cleared in round 1', '.fate');
    await editor.command('Show or Focus Hover');
    await editor.page
      .locator('.monaco-hover', { hasText: /Row\s1,\scolumn\s1:\scleared\sin\sround\s1/ })
      .waitFor();
    await editor.press('Escape');
    await editor.clickCell(0.5, 0.65);
    await editor.sees('board[2][2]', '.fate');
    await editor.seesCursorAt(1, 44);
    await editor.panel.getByRole('application').focus();
    await editor.press('ArrowRight', 'ArrowDown', 'Enter');
    await editor.seesCursorAt(1, 54);
  });

  it('shows a piece as found, at the origin and turned, with its match', async () => {
    await editor.open('puzzle-pieces.py');
    await editor.lens('14 cells').click();
    await editor.goTo(13, 15);
    await editor.sees('piece 2, not turned, fills hole 1', '.fate');
    await editor.sees('(0,3) (0,4) (1,4) (2,4) (2,5)', '.card');
    await editor.sees('same as hole 1', '.card.matched');
    assert.equal(await editor.panel.locator('.card').count(), 5);
  });

  it('follows the cursor unless pinned, and keeps its step when hidden or reloaded', async () => {
    await solve('follow.py');
    await editor.goTo(2, 25);
    await editor.sees('4 blocks cleared in 1 round', '.summary');
    await editor.button('Pin this board').click();
    await editor.panel.locator('[aria-pressed=true]').waitFor();
    await editor.goTo(1, 25);
    await editor.button('Next step').click();
    await editor.sees('1 / 3', '.position');

    await editor.page.locator('.tab', { hasText: 'Gridlens' }).click();
    await editor.command('File: New Untitled Text File');
    await editor.page.locator('.tab:not(.active)', { hasText: 'Gridlens' }).waitFor();
    await editor.page.locator('.tab', { hasText: 'Gridlens' }).click();
    await editor.sees('1 / 3', '.position');
    await editor.button('Next step').click();
    await atStep(2);
    assert.equal(editor.page.url(), editor.address);
    await editor.reload();
    await editor.sees('2 / 3', '.position');
    await editor.panel.getByRole('button', { name: 'Pin this board', pressed: true }).waitFor();
  });

  it('paints a cell as one undoable edit, and solves again', async () => {
    await solve('paint.py', CALL);
    await editor.button('Edit this board').click();
    await editor.panel.getByRole('radio', { name: 'Z' }).check();
    await editor.clickCell(0.5, 0.65);
    await editor.seesInText('"①①ZBF"');
    await editor.sees('8 blocks cleared in 2 rounds');
    await editor.screenshot('painting');
    await editor.press('ArrowRight', 'q', 'ArrowRight', 'q');
    await editor.seesInText('"①①ZQQ"');
    await editor.goTo(2);
    await editor.press('Control+Z');
    await editor.seesInText('"①①ZQF"');
    await editor.press('Control+Z', 'Control+Z');
    await editor.sees('14 blocks cleared');
  });

  it('keeps the board still while painting, and undoes strokes without leaving it', async () => {
    await solve('still.py', CALL.replace('\n', '  # 14\n'));
    await editor.button('Edit this board').click();
    await editor.panel.getByRole('radio', { name: 'Z' }).check();
    const before = await editor.panel.locator('canvas').boundingBox();
    await editor.clickCell(0.5, 0.65);
    await editor.sees('The right answer is 8, not 14.', '.notice');
    assert.deepEqual(await editor.panel.locator('canvas').boundingBox(), before);
    await editor.sees('Rows and columns count from 0.');
    await editor.screenshot('painting-notice');
    await editor.press('ArrowRight', 'q');
    await editor.seesInText('"①①ZQF"');
    await editor.press('Control+Z', 'Control+Z');
    await editor.sees('as stated', '.summary');
    await editor.seesInText('"①①①②F"');
    await editor.press('Control+Y');
    await editor.seesInText('"①①ZBF"');
    await editor.press('Control+Shift+Z');
    await editor.seesInText('"①①ZQF"');
  });

  it('opens each of two cases that share a grid, and names a mistake in either grid', async () => {
    await solve('shared.py', SHARED_GRID, '1 cell');
    await editor.lens('2 cells').click();
    await editor.sees('2 cells', '.summary');
    await editor.screenshot('shared-grid');
    await editor.goTo(4, 25);
    await editor.page.keyboard.type('0, ');
    await editor.sees('has 4 cells', '.notice.error');
  });

  it('says what the diagnostic says when its board is mistyped @slow', async () => {
    const text = 'board = [\n    "KKL",\n    "KKL",\n    "MNO",\n]\nprint(solution(3, 3, board))\n';
    await solve('mistyped.py', text, '4 blocks');
    const [quote, comma, bracket] = [
      [3, 9],
      [3, 10],
      [5, 1],
    ];
    for (const [line, column] of [quote, comma, bracket]) {
      await editor.goTo(line, column);
      await editor.press('Delete');
      const cause = await editor.panel.locator('.notice.error').innerText();
      await editor.page.locator('.squiggly-error').first().waitFor();
      await editor.press('F8');
      await editor.page
        .locator('.marker-widget', { hasText: cause })
        .filter({ hasText: 'broken-literal' })
        .waitFor();
      await editor.screenshot('mistyped');
      await editor.press('Escape', 'Control+Z');
      await editor.sees('4 blocks', '.summary');
      await editor.page.locator('.squiggly-error').first().waitFor({ state: 'hidden' });
    }
  });

  it('stays on its board when the file’s tab is clicked', async () => {
    await editor.open('other.py', SECOND.replaceAll('AA"', 'AB"'));
    await editor.page.locator('.tab', { hasText: 'other.py' }).dblclick();
    await solve('back.py', CALL + SECOND, '4 blocks cleared in 1');
    await editor.button('Next step').click();
    await atStep(1);
    await editor.page.locator('.tab', { hasText: 'back.py' }).click();
    await editor.button('Next step').click();
    await editor.sees('2 / 3', '.position');
    await editor.page.locator('.tab', { hasText: 'other.py' }).click();
    await editor.sees('other.py', '.subtitle');
    await editor.page.locator('.tab', { hasText: 'back.py' }).click();
    await editor.sees('back.py, line 2', '.subtitle');
  });

  it('saves a step as an image, and copies all steps as Markdown', async () => {
    await solve('share.py');
    await editor.button('Copy all steps as Markdown').click();
    await eventually(async () =>
      assert.match(
        await editor.clipboard(),
        /### Step 2 \(score 6\)\n\nRound 1: 6 blocks clear at once.\n\n```text\nC +C +B +D +E\n\* +\* +\* +D +E/,
      ),
    );
    await editor.button('Next step').click();
    await atStep(1);
    await editor.button('Save this step as an image').click();
    await editor.page.getByRole('button', { name: 'OK' }).click();
    const file = path.join(editor.folder, 'gridlens-step-1.png');
    await eventually(() => assert.equal(fs.readFileSync(file).readUInt32BE(16), 1440));
    if (editor.takesScreenshots) fs.cpSync(file, path.join(SCREENSHOTS, 'saved-step.png'));
  });

  it('draws only what is in view of a 1,000×1,000 board, and zooms @slow', async () => {
    const random = new Random(1);
    const rows = matrix(1000, 1000, () => random.pick('ABC')).map((row) => row.join(''));
    await solve('huge.txt', `${rows.join('\n')}\n`, 'blocks cleared');
    await editor.screenshot('huge');
    for (let i = 0; i < 9; i++) await editor.button('Zoom in').click();
    await editor.button('Next step').click();
    await atStep(1);
    const sizes = await editor.panel
      .locator('.scroller')
      .evaluate((box) => [box.scrollWidth, box.querySelector('canvas').width]);
    assert.ok(sizes[0] > 10_000 && sizes[1] < 1000, String(sizes));
    await editor.screenshot('huge-zoomed', { settle: 700 });
  });

  it('animates a step, unless motion is reduced', async () => {
    await solve('motion.py');
    const isAnimated = async (step) => {
      await editor.panel.locator('.scroller').evaluate((box) => {
        window.wasBusy = false;
        new MutationObserver(
          (changes) => (window.wasBusy ||= changes.some(({ oldValue }) => oldValue === 'true')),
        ).observe(box, { attributeOldValue: true, attributeFilter: ['aria-busy'] });
      });
      await editor.button('Next step').click();
      await atStep(step);
      await editor.panel.locator('.scroller[aria-busy=false]').waitFor();
      return editor.panel.locator('body').evaluate(() => window.wasBusy);
    };
    assert.equal(await isAnimated(1), true);
    await editor.page.emulateMedia({ reducedMotion: 'reduce' });
    assert.equal(await isAnimated(2), false);
    await editor.page.emulateMedia({ reducedMotion: null });
  });

  it('walks a new user to a counterexample @slow', async () => {
    await editor.command('Welcome: Open Walkthrough');
    await editor.choose('Get started with Gridlens');
    await editor.page.getByRole('button', { name: 'Open the example' }).click();
    await editor.sees('14 blocks cleared');
    await editor.page.locator('h3', { hasText: 'Find the board' }).click();
    await editor.page.getByRole('button', { name: 'Check the example' }).click();
    await editor.sees('one sweep from the top');
    await editor.screenshot('walkthrough');
    await editor.assertAccessible();
    await editor.page.locator('h3', { hasText: 'Watch the code' }).click();
    await editor.page.getByRole('button', { name: 'Replay the example' }).click();
    await editor.sees('appears, 4×5', '.caption');
  });

  it('has no accessibility violations, in any theme @slow', async () => {
    await editor.open('puzzle-pieces.py');
    await editor.lens('14 cells').click();
    await editor.goTo(13, 15);
    await editor.sees('As found');
    await editor.button('Next step').click();
    for (const [theme, kind] of Object.entries(THEMES)) {
      await editor.setTheme(theme);
      await editor.assertAccessible();
      await editor.screenshot(kind);
    }
    await solve('accessible.py');
    await editor.button('Edit this board').click();
    await editor.sees('Click a cell to paint it');
    await editor.assertAccessible();
  });
});
