// Remakes the READMEs' screenshots. With --gallery it adds every theme, width and size to out/.
import path from 'node:path';
import { runScript } from '../scripts/editor/tools';
import { Random } from '../src/grid/random';
import { PUZZLES } from '../src/puzzles';
import { writeCase } from '../src/writer/new-case';
import { root } from './support/paths';
import { THEMES, Workbench } from './support/workbench';

const README = { folder: path.join(root, 'media', 'screenshots'), settle: 1500 };

async function readme(editor) {
  await editor.open('friends-4-block.py');
  await editor.command('View: Toggle Primary Side Bar Visibility');
  await editor.lens('Check solution').click();
  await editor.sees('yours gave 0');
  await editor.screenshot('check', README);
  await editor.open('puzzle-pieces.py');
  await editor.lens('14 cells').click();
  await editor.goTo(15, 12);
  await editor.sees('As found');
  await editor.screenshot('solve', README);
}

async function gallery(editor) {
  for (const puzzle of PUZZLES) {
    const largest = [...puzzle.checking.boards(new Random(1))].at(-2);
    for (const [size, input] of Object.entries({ sample: puzzle.samples[0], largest })) {
      await editor.closeAll();
      await editor.open(
        `${puzzle.id}-${size}.txt`,
        [`gridlens: ${puzzle.id}`, ...writeCase('', puzzle, input, 'plaintext', '  ')].join('\n'),
      );
      await editor.lens(/\d/).click();
      await editor.sees(`${puzzle.id}-${size}`);
      if (size === 'sample') await editor.button('Next step').click();
      await editor.screenshot(`${puzzle.id}-${size}`, { settle: 1500 });
    }
  }
  await editor.open('friends-4-block.py');
  await editor.lens('14 blocks').click();
  for (const [theme, kind] of Object.entries(THEMES)) {
    await editor.setTheme(theme);
    for (const width of [700, 1900]) {
      await editor.page.setViewportSize({ width, height: 860 });
      await editor.screenshot(`${kind}-${width}`, { settle: 800 });
    }
  }
}

runScript(async () => {
  const editor = await Workbench.start({ viewport: { width: 1280, height: 800 } });
  try {
    await readme(editor);
    if (process.argv.includes('--gallery')) await gallery(editor);
  } finally {
    await editor.stop();
  }
});
