import { anchorOf, type Case } from '../reader/case';
import { overlaps, type Span } from '../reader/place';

/** One replacement in a text. */
export interface Change {
  readonly offset: number;
  readonly removed: number;
  readonly inserted: number;
}

/** Where a span is after a change. Text typed at its very edges stays outside it. */
export function shiftSpan({ start, end }: Span, { offset, removed, inserted }: Change): Span {
  const growth = inserted - removed;
  return {
    start: start >= offset + removed ? start + growth : Math.min(start, offset),
    end: end <= offset ? end : Math.max(end + growth, offset + inserted),
  };
}

/** Gives each case a number that it keeps through edits, even ones that break it for a while. */
export class Identities {
  private known: { id: number; span: Span }[] = [];
  private nextId = 1;

  applyChange(change: Change): void {
    for (const identity of this.known) identity.span = shiftSpan(identity.span, change);
  }

  spanOf(id: number): Span | undefined {
    return this.known.find((identity) => identity.id === id)?.span;
  }

  /** `cases` are in order. Each takes the first free identity that lies where its first grid does. */
  assign<T extends Case>(cases: readonly T[]): (T & { readonly id: number })[] {
    const waiting = this.known.filter(({ span }) => span.end > span.start);
    const known: typeof waiting = [];
    let next = 0;
    const identified = cases.map((found) => {
      const { start, end } = found.places.find((place) => place.start === anchorOf(found))!;
      const span = { start, end };
      while (next < waiting.length && waiting[next].span.end <= start) known.push(waiting[next++]);
      const id =
        next < waiting.length && overlaps(waiting[next].span, span)
          ? waiting[next++].id
          : this.nextId++;
      known.push({ id, span });
      return { ...found, id };
    });
    this.known = [...known, ...waiting.slice(next)];
    return identified;
  }
}
