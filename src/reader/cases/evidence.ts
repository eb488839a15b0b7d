import { countUpTo } from '../../grid/search';
import { findPuzzle, getPuzzle, PUZZLES } from '../../puzzles';
import type { Puzzle } from '../../puzzles/puzzle';
import type { Span } from '../place';
import { isBland, splitName } from '../vocabulary';
import { findSignatures, type Signature } from './signatures';

export interface ReadOptions {
  readonly path?: string;
  /** The person's own choice, which overrules all other evidence. */
  readonly puzzle?: string;
  /** The person's answer to which puzzle the document is about, as strong as a title. */
  readonly subject?: string;
  /** Choices for single boards. */
  readonly choices?: readonly Choice[];
  /** Text that is not read for boards but counts as evidence: a notebook's other cells. */
  readonly surroundings?: string;
}

export interface Choice {
  readonly puzzle: string;
  /** One for each of the puzzle's grids. */
  readonly spans: readonly Span[];
}

/** A `gridlens: <id>` line. With `gridlens: off` it has no puzzle. */
export interface Marker extends Span {
  readonly puzzle?: Puzzle;
}

const MARKER = /gridlens:[ \t]*([\w-]+)/gi;
const SITES = {
  programmers: 'programmers|프로그래머스|pgs',
  baekjoon: 'baekjoon|acmicpc|boj|백준',
  leetcode: 'leetcode|리트코드',
};

const patterns = new Map(PUZZLES.map((puzzle) => [puzzle, patternsFor(puzzle)]));
/** One pass over the text rules out every title at once, in nearly all files. */
const ANY_TITLE = new RegExp(
  [...patterns.values()].map(({ inText }) => inText.source).join('|'),
  'i',
);

/** What a document says, as a whole, about which puzzle its boards are for. */
export class Evidence {
  readonly signatures: readonly Signature[];
  /** The puzzles that the document is about, strongest evidence first. */
  readonly known: Puzzle[];
  readonly hasTitle: boolean;
  /** A `solution` whose parameters belong to some other problem. */
  readonly hasForeignSignature: boolean;
  private readonly markers: readonly Marker[];

  constructor(text: string, { path = '', puzzle, subject, surroundings = '' }: ReadOptions) {
    this.markers = puzzle ? [{ start: 0, end: 0, puzzle: getPuzzle(puzzle) }] : findMarkers(text);
    this.signatures = findSignatures(text);
    const titled = findTitles(text + surroundings, path.normalize('NFC'));
    const signatures = [...this.signatures, ...findSignatures(surroundings)];
    const named = signatures.flatMap((signature) => PUZZLES.filter((p) => names(signature, p)));
    this.known = [...new Set([...(subject ? [getPuzzle(subject)] : []), ...titled, ...named])];
    this.hasTitle = titled.length > 0;
    this.hasForeignSignature = signatures.some((signature) => !signature.parameters.every(isBland));
  }

  get isSilent(): boolean {
    return this.known.length === 0 && this.markers.length === 0;
  }

  /** The puzzles that a marker or anything else points to, anywhere in the document. */
  get mentioned(): Puzzle[] {
    return [...this.markers.flatMap(({ puzzle }) => puzzle ?? []), ...this.known];
  }

  isOffAt(offset: number): boolean {
    const marker = this.markerAt(offset);
    return marker !== undefined && !marker.puzzle;
  }

  markerAt(offset: number): Marker | undefined {
    const count = countUpTo(this.markers.length, (i) => this.markers[i].start <= offset);
    return count > 0 ? this.markers[count - 1] : undefined;
  }

  /** The puzzles that a board at this place may be for, with no evidence of its own. */
  puzzlesAt(offset: number): readonly Puzzle[] {
    const marker = this.markerAt(offset);
    if (!marker) return this.known;
    return marker.puzzle ? [marker.puzzle] : [];
  }

  learn(puzzle: Puzzle): void {
    if (!this.known.includes(puzzle)) this.known.push(puzzle);
  }

  /** The puzzle that a function solves. */
  puzzleOf(signature: Signature): Puzzle | undefined {
    const fitting = this.puzzlesAt(signature.start).filter((puzzle) => fits(signature, puzzle));
    return fitting.find((puzzle) => names(signature, puzzle)) ?? fitting.at(0);
  }
}

export function fits(signature: Signature, puzzle: Puzzle): boolean {
  return (
    signature.name.toLowerCase() === puzzle.entry.toLowerCase() &&
    signature.parameters.length === puzzle.parameters.length
  );
}

function names(signature: Signature, puzzle: Puzzle): boolean {
  const stems = signature.parameters.map((name) => splitName(name).stem);
  return (
    fits(signature, puzzle) &&
    // A method is named for its puzzle; a function is always `solution`.
    (puzzle.style === 'method' ||
      puzzle.parameters.every(({ name }) => stems.includes(splitName(name).stem)))
  );
}

function findMarkers(text: string): Marker[] {
  return [...text.matchAll(MARKER)].flatMap(({ 0: whole, 1: id, index: start }) => {
    const puzzle = findPuzzle(id.toLowerCase());
    return puzzle || id.toLowerCase() === 'off'
      ? [{ start, end: start + whole.length, puzzle }]
      : [];
  });
}

function findTitles(text: string, path: string): Puzzle[] {
  const textHasTitle = ANY_TITLE.test(text);
  return PUZZLES.filter((puzzle) => {
    const { inText, inPath } = patterns.get(puzzle)!;
    return (textHasTitle && inText.test(text)) || inPath.test(path);
  });
}

function patternsFor({ recognition }: Puzzle): { inText: RegExp; inPath: RegExp } {
  // macOS stores Korean decomposed, and some pastes keep it so.
  const spellings = new Set(recognition.titles.flatMap((title) => [title, title.normalize('NFD')]));
  const titles = [...spellings]
    .map((title) =>
      `${title}(?!${sequelsOf(title).join('|')})`.replaceAll(' ', String.raw`[\s_(-]{0,2}`),
    )
    .join('|');
  const number = String.raw`(?<!\d)0*${recognition.number}(?![\da-z])`;
  const site = `(?:${SITES[recognition.site]})`;
  // A short number is in too many paths to mean anything without the site's name.
  const numberInPath = recognition.number >= 10_000 ? number : `${site}.*${number}`;
  return {
    inText: new RegExp(`${titles}|${site}(?:.{0,60}${number}|(?<=${number}.{0,30}))`, 'i'),
    inPath: new RegExp(`${titles}|${numberInPath}`, 'i'),
  };
}

/** Endings that make a title some other problem's. */
function sequelsOf(title: string): string[] {
  const longer = PUZZLES.flatMap(({ recognition }) => recognition.titles).filter((other) =>
    other.startsWith(`${title} `),
  );
  return [' ii', ...longer.map((other) => other.slice(title.length))];
}
