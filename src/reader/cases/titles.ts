import { PUZZLES } from '../../puzzles';
import type { Puzzle } from '../../puzzles/puzzle';

const SITES = {
  programmers: 'programmers|프로그래머스|pgs',
  baekjoon: 'baekjoon|acmicpc|boj|백준',
  leetcode: 'leetcode|리트코드',
};

const patterns = new Map(PUZZLES.map((puzzle) => [puzzle, patternsFor(puzzle)]));

/** One pass over a text rules out every puzzle at once, in nearly all files. */
export const ANY_TITLE = new RegExp(
  [...patterns.values()].map(({ inText }) => inText.source).join('|'),
  'i',
);

/** Every match of `ANY_TITLE` has the words of one of these. */
export const TITLE_PHRASES = PUZZLES.flatMap(({ recognition }) => [
  ...spellingsOf(recognition.titles),
  String(recognition.number),
]);

/** The puzzles whose title or number is in a text or its path. */
export function findTitles(text: string, path: string): Puzzle[] {
  const textHasTitle = ANY_TITLE.test(text);
  return PUZZLES.filter((puzzle) => {
    const { inText, inPath } = patterns.get(puzzle)!;
    return (textHasTitle && inText.test(text)) || inPath.test(path.normalize('NFC'));
  });
}

function patternsFor({ recognition }: Puzzle): {
  inText: RegExp;
  inPath: RegExp;
} {
  const titles = spellingsOf(recognition.titles).map((title) =>
    `${title}(?!${sequelsOf(title).join('|')})`.replaceAll(' ', String.raw`[\s_(-]{0,2}`),
  );
  const digits = recognition.number;
  const number = String.raw`${digits}(?<=(?<!\d)0{0,9}${digits})(?![\da-z])`;
  const site = `(?:${SITES[recognition.site]})`;
  const numberBySite = `${number}(?:(?<=${site}.{0,60}${digits})|.{0,30}${site})`;
  // A short number is in too many paths to mean anything without the site's name.
  const numberInPath = digits >= 10_000 ? number : `${site}.*${number}`;
  return {
    inText: new RegExp([...titles, numberBySite].join('|'), 'i'),
    inPath: new RegExp([...titles, numberInPath].join('|'), 'i'),
  };
}

/** macOS stores Korean decomposed, and some pastes keep it so. */
function spellingsOf(titles: readonly string[]): string[] {
  return [...new Set(titles.flatMap((title) => [title, title.normalize('NFD')]))];
}

/** Endings that make a title some other problem's. */
function sequelsOf(title: string): string[] {
  const longer = PUZZLES.flatMap(({ recognition }) => recognition.titles).filter((other) =>
    other.startsWith(`${title} `),
  );
  return [' ii', ...longer.map((other) => other.slice(title.length))];
}
