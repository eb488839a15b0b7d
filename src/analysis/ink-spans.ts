import { INK_COUNT } from '../explanation/ink';
import { cellSpan, overlaps, type Place, type Span } from '../reader/place';

/** The editor stops drawing a line at about this length, so cells past it need no colour. */
const MAX_DRAWN_LINE = 10_000;

/**
 * The text to colour with each ink, within `visible`. Cells that touch are merged, and nothing
 * between cells is ever coloured.
 */
export function inkSpans(
  places: readonly Place[],
  inks: readonly Uint8Array[],
  visible: readonly Span[],
): Span[][] {
  const spans = Array.from({ length: INK_COUNT }, (): { start: number; end: number }[] => []);
  places.forEach(({ rows }, board) => {
    rows.forEach((row, rowIndex) => {
      if (!visible.some((span) => overlaps(span, row))) return;
      for (let col = 0; col < row.count; col++) {
        const ink = inks[board][rowIndex * row.count + col];
        if (ink === 0) continue;
        const { start, end } = cellSpan(row, col);
        const last = spans[ink].at(-1);
        if (last?.end === start) last.end = end;
        else spans[ink].push({ start, end });
      }
    });
  });
  return spans;
}

/** Cuts a line's span down to the part that the editor draws. */
export function drawnPart({ start, end }: Span): Span {
  return { start, end: Math.min(end, start + MAX_DRAWN_LINE) };
}
