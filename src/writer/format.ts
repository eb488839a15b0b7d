import { msg, UserError } from '../i18n/message';
import { lineStart } from '../reader/lines';
import type { Place } from '../reader/place';
import type { TextEdit } from '../reader/problem';

const LINE_LEAD = /^([ \t]*)(?:(#+|\/\/+|\*|>>>|>)[ \t]*)?/;
const COMMENT_AFTER_CODE = /\s(#|\/\/)\s/;
const TABLE_ROW = /^\s*\||<t[dh]\b|\S\t/;

/**
 * Lays a literal out one row a line. Only the gaps between cells change, and a gap that holds a
 * comment keeps it.
 */
export function formatLiteral(
  text: string,
  { start, end, rows, form }: Place,
  languageId: string,
  unit: string,
): TextEdit[] {
  if (form !== 'list') return [];
  const before = text.slice(lineStart(text, start), start);
  const isInString =
    /["']$/.test(before) || /^\\+["']|^""\w/.test(text.slice(rows[0].start, rows[0].end));
  if (TABLE_ROW.test(before) || isInString) {
    throw new UserError(msg('This board is in a table or a string, which more lines would break.'));
  }
  const lead = leadOfLines(before);
  const mark = lead.trim();
  const withoutMarks = (gap: string): string =>
    mark
      ? gap.replace(new RegExp(String.raw`\n[ \t]*${mark.replace(/[*.]/g, '\\$&')}`, 'g'), '\n')
      : gap;

  const edits: TextEdit[] = [];
  const replaceGap = (from: number, to: number, comma: string, indent: string): void => {
    const gap = withoutMarks(text.slice(from, to));
    const remark = gap.replace(/^[\s,]+|[\s,]+$/g, '');
    if (remark && gap.includes('\n')) return;
    edits.push({ start: from, end: to, text: `${comma}${remark && ` ${remark}`}\n${indent}` });
  };
  rows.forEach((row, i) => {
    replaceGap(i === 0 ? start + 1 : rows[i - 1].end, row.start, i === 0 ? '' : ',', lead + unit);
    const written = withoutMarks(text.slice(row.start, row.end));
    if (written.includes('\n') && !/#|\/[/*]/.test(written))
      edits.push({ start: row.start, end: row.end, text: onOneLine(written) });
  });
  // Go needs a last comma and JSON forbids it; elsewhere it stays as the person had it.
  const last = rows.at(-1)!.end;
  replaceGap(
    last,
    end - 1,
    languageId === 'go' || /^\s*,/.test(text.slice(last, end)) ? ',' : '',
    lead,
  );
  return edits.filter(
    (edit) => text.slice(edit.start, edit.end).replaceAll('\r', '') !== edit.text,
  );
}

/** What each new line must start with, to stay as indented or as commented out as the first. */
function leadOfLines(before: string): string {
  const [lead, indent, mark] = LINE_LEAD.exec(before)!;
  if (mark) return lead.replace('>>>', '...');
  const laterMark = COMMENT_AFTER_CODE.exec(before)?.[1];
  return laterMark ? `${indent}${laterMark} ` : indent;
}

function onOneLine(row: string): string {
  return row
    .replace(/\s*\n\s*/g, ' ')
    .replace(/([[{(]) /g, '$1')
    .replace(/,? ([\]})])/g, '$1');
}
