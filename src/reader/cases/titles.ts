import { PUZZLES } from '../../puzzles';
import type { Puzzle } from '../../puzzles/puzzle';

const SITES = {
  programmers: 'programmers|프로그래머스|pgs',
  baekjoon: 'baekjoon|acmicpc|boj|백준',
  leetcode: 'leetcode|리트코드',
};

/** How each site's problem numbers look, which tells them from years and levels. */
const NUMBERS = { programmers: '\\d{5,6}', baekjoon: '\\d{4,5}', leetcode: '\\d{1,4}' };
const CITATION = new RegExp(
  (Object.keys(SITES) as (keyof typeof SITES)[])
    .map(
      (site) =>
        String.raw`(?:${SITES[site]})(?:\.net/problem/|[\s_#:/\])-]{0,3})(${NUMBERS[site]})(?!\d)`,
    )
    .join('|'),
  'i',
);

const patterns = new Map(PUZZLES.map((puzzle) => [puzzle, patternsFor(puzzle)]));
/** One pass over a text rules out every puzzle at once, in nearly all files. */
export const ANY_TITLE = new RegExp(
  [...patterns.values()]
    .flatMap(({ title, numberBySite }) => [title.source, numberBySite.source])
    .join('|'),
  'i',
);

/** Every match of `ANY_TITLE` has the words of one of these. */
export const TITLE_PHRASES = PUZZLES.flatMap(({ recognition }) => [
  ...spellingsOf(recognition.titles),
  String(recognition.number),
]);

/**
 * The puzzles whose title or number is in a text or its path. A title after `otherEnd`, where
 * another problem is cited, is only a remark, as in “LeetCode 695, like Number of Islands”.
 */
export function findTitles(text: string, path: string, otherEnd = Infinity): Puzzle[] {
  const textHasTitle = ANY_TITLE.test(text);
  const composedPath = path.normalize('NFC');
  return PUZZLES.filter((puzzle) => {
    const { title, numberBySite, inPath } = patterns.get(puzzle)!;
    const isInText =
      textHasTitle && ((title.exec(text)?.index ?? Infinity) < otherEnd || numberBySite.test(text));
    return isInText || inPath.test(composedPath);
  });
}

/** Where a text's first citation of a problem ends, if that is of a problem Gridlens does not know. */
export function endOfOtherCitation(text: string): number | undefined {
  const match = CITATION.exec(text);
  const number = Number(match?.slice(1).find(Boolean));
  const isKnown = PUZZLES.some(({ recognition }) => recognition.number === number);
  return match && !isKnown ? match.index + match[0].length : undefined;
}

function patternsFor({ recognition }: Puzzle): Record<'title' | 'numberBySite' | 'inPath', RegExp> {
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
    title: new RegExp(titles.join('|'), 'i'),
    numberBySite: new RegExp(numberBySite, 'i'),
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
