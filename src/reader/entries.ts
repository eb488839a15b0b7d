import type { Evidence } from './cases/evidence';
import type { Span } from './place';

/** A solution to a known puzzle: its function's name, or where a whole program reads its input. */
export interface Entry extends Span {
  readonly puzzle: string;
}

const READS_INPUT =
  /\binput\(|\bstdin\b|\bopen\(0|\breadFileSync\(|System\.in\b|\bcin\s*>>|getline\((?:std::)?cin|\bscanf\(|\bgetchar\(/;

export function findInputRead(text: string): Span | undefined {
  const match = READS_INPUT.exec(text);
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}

export function findEntries(text: string, evidence: Evidence): Entry[] {
  const functions = evidence.signatures.flatMap((signature) => {
    const puzzle = evidence.puzzleOf(signature);
    return puzzle ? [{ start: signature.start, end: signature.end, puzzle: puzzle.id }] : [];
  });
  const program =
    functions.length === 0 && evidence.mentioned.find(({ style }) => style === 'program');
  const read = program && findInputRead(text);
  return read && !evidence.isOffAt(read.start) ? [{ ...read, puzzle: program.id }] : functions;
}
