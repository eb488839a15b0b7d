import { countUpTo } from '../../grid/search';
import { findPuzzle, getPuzzle, PUZZLES } from '../../puzzles';
import type { Puzzle } from '../../puzzles/puzzle';
import type { Excerpt } from '../excerpt';
import type { Span } from '../place';
import { isBland, splitName } from '../vocabulary';
import { findSignatures, type Signature } from './signatures';
import { endOfOtherCitation, findTitles } from './titles';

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

export const MARKER = /gridlens:[ \t]*([\w-]+)/gi;
/** What a document says, as a whole, about which puzzle its boards are for. */
export class Evidence {
  readonly signatures: readonly Signature[];
  /** The puzzles that the document is about, strongest evidence first. */
  readonly known: Puzzle[];
  readonly hasTitle: boolean;
  /** A `solution` whose parameters belong to some other problem. */
  readonly hasForeignSignature: boolean;
  /** The text gives another problem's number, beside which common names and shapes mean nothing. */
  readonly citesOtherProblem: boolean;
  private readonly markers: readonly Marker[];

  constructor(
    { text, restore }: Excerpt,
    { path = '', puzzle, subject, surroundings = '' }: ReadOptions,
  ) {
    this.markers = puzzle
      ? [{ start: 0, end: 0, puzzle: getPuzzle(puzzle) }]
      : findMarkers(text).map(restore);
    this.signatures = findSignatures(text).map(restore);
    const allText = text + surroundings;
    const otherEnd = endOfOtherCitation(allText);
    const titled = findTitles(allText, path, otherEnd);
    const signatures = [...this.signatures, ...findSignatures(surroundings)];
    this.citesOtherProblem = otherEnd !== undefined;
    const nameable = PUZZLES.filter(({ style }) => style === 'method' || !this.citesOtherProblem);
    const named = signatures.flatMap((signature) => nameable.filter((p) => names(signature, p)));
    this.known = [...new Set([...(subject ? [getPuzzle(subject)] : []), ...titled, ...named])];
    this.hasTitle = titled.length > 0;
    this.hasForeignSignature = signatures.some((signature) => !signature.parameters.every(isBland));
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
