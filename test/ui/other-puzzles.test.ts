import fs from 'node:fs';
import path from 'node:path';
import { fixture } from '../support/paths';
import { solutionWith } from '../support/solutions';
import { useWorkbench } from '../support/use-workbench';

const example = (id, ...changes) =>
  solutionWith(`../../../media/examples/${id}.py`, ...changes).text;

describe('other kinds of puzzle, and unknown ones', () => {
  let editor;
  useWorkbench((started) => (editor = started));
  beforeEach(() => editor.closeAll());

  it('plays a best sequence of 2048', async () => {
    await editor.open('2048.py');
    await editor.lens('Largest tile 16').click();
    await editor.button('Next step').click();
    await editor.sees('Move 1: slide left', '.caption');
    await editor.sees('Score 16', '.score');
  });

  it('shows the cells in which a board differs', async () => {
    await editor.open('candy.py', example('candy-crush', 'if not crushed', 'if len(crushed) < 4'));
    await editor.lens('Check solution').click();
    await editor.button('Differences').click();
    await editor.sees(/Outlined: the \d cells that differ/);
    await editor.screenshot('differences');
    await editor.button('Right steps').click();
    await editor.sees('find every straight run');
  });

  it('asks once which puzzle a whole program solves @slow', async () => {
    await editor.open('main.py', 'n = int(input())\nprint(16)\n');
    await editor.command('Gridlens: Check Solution');
    await editor.choosePuzzle('2048');
    await editor.sees('yours gave 16');
    await editor.button('Insert as test').click();
    await editor.lens('Check solution').click();
    await editor.lens('✗').waitFor();
  });

  it('compares with a solution that the person picks', async () => {
    fs.copyFileSync(
      fixture('solutions', 'other', 'shortest-path.py'),
      path.join(editor.folder, 'trusted.py'),
    );
    await editor.open(
      'mine.py',
      solutionWith('other/shortest-path.py', ', (r - 1, c), (r, c - 1)', '').text,
    );
    await editor.command('Gridlens: Compare with Another Solution');
    await editor.page.getByPlaceholder('Which solution do you trust?').fill('trusted');
    await editor.choose('trusted.py');
    await editor.sees(/The two differ on this input.*Trusted answer/s);
    await editor.screenshot('compare');
  });

  it('offers a comparison when asked to check an unknown puzzle, and runs nothing for a result', async () => {
    await editor.open('unknown.py', 'print(input())');
    await editor.command('Gridlens: Show Check Result');
    await editor.notification('There is no result for this code yet').waitFor();
    await editor.command('Gridlens: Check Solution');
    await editor.page.getByPlaceholder('Which puzzle?').fill('11559');
    await editor.choice('Baekjoon 11559').waitFor();
    await editor.screenshot('which-puzzle');
    await editor.choose('Another puzzle');
    await editor.page.getByPlaceholder('Which solution do you trust?').waitFor();
  });

  it('views any grid, with its regions', async () => {
    await editor.open('any.py', 'heights = [[10, 10, 7], [0, 7, 7], ["<i>", 10, 7]]\n');
    await editor.goTo(1, 14);
    await editor.command('Gridlens: View Grid');
    await editor.sees('Regions of equal neighbours: 5.');
    await editor.clickCell(0.62, 0.6);
    await editor.sees('grid[1][2] = 7 region 2, of 4 cells', '.fate');
    await editor.screenshot('view-grid');
  });
});
