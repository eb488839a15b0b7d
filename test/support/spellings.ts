const each = (rows, write, separator = ', ') => rows.map(write).join(separator);
const quoted =
  (open, close = open) =>
  (rows) =>
    `[${each(rows, (row) => open + row.join('') + close)}]`;
const nested =
  (outer, inner, cell = (value) => value, separator = ', ') =>
  (rows) =>
    outer.replace('%', () =>
      each(rows, (row) => inner.replace('%', () => row.map(cell).join(separator))),
    );
const strings = (outer, inner) => nested(outer, inner, undefined, '');
const lines = (prefix, write) => (rows) => each(rows, (row) => prefix + write(row), '\n');
const character = (value) => `'${value}'`;

/** Ways to write a grid, as functions from rows of one-character cells to text. */
export const SPELLINGS = {
  'double quotes': quoted('"'),
  'single quotes': quoted("'"),
  backticks: quoted('`'),
  'curly quotes': quoted('“', '”'),
  'mixed curly quotes': quoted('‘', "'"),
  'escaped quotes': quoted('\\"'),
  'doubled quotes of CSV': (rows) => `"${quoted('""')(rows)}"`,
  'HTML entities': quoted('&quot;'),
  'numeric entities': quoted('&#39;'),
  'a tuple of strings': strings('(%)', '"%"'),
  'list() rows': strings('[%]', 'list("%")'),
  'spread rows': strings('[%]', '[..."%"]'),
  'Java strings': strings('new String[]{%}', '"%"'),
  'Java toCharArray': strings('{%}', '"%".toCharArray()'),
  'Java List.of': nested('List.of(%)', 'List.of(%)'),
  'Java ArrayLists': nested(
    'new ArrayList<>(Arrays.asList(%))',
    'new ArrayList<>(Arrays.asList(%))',
  ),
  'Java arrays': nested('new int[][] {%}', 'new int[]{%}'),
  'C characters': nested('{%}', '{%}', character),
  'C++ vectors': nested('vector<vector<int>>{%}', 'vector<int>{%}'),
  'C# rectangular': nested('new int[,] { % }', '{ % }'),
  'C# jagged': nested('new[] { % }', 'new[] { % }'),
  'C# lists': nested('new List<List<int>> { % }', 'new List<int> { % }'),
  Kotlin: nested('arrayOf(%)', 'intArrayOf(%)'),
  'Kotlin strings': strings('arrayOf(%)', '"%"'),
  'Kotlin typed': strings('arrayOf<String>(%)', '"%"'),
  Go: nested('[][]int{%}', '[]int{%}'),
  'Go bytes': strings('[][]byte{%}', '[]byte("%")'),
  Rust: nested('vec![%]', 'vec![%]'),
  'Rust strings': strings('vec![%]', '"%".to_string()'),
  'Rust String::from': strings('vec![%]', 'String::from("%")'),
  NumPy: nested('np.array([%], dtype=int)', '[%]'),
  'NumPy printed': (rows) => `[${each(rows, (row) => `[${row.join(' ')}]`, '\n ')}]`,
  'tuples of cells': nested('(%)', '(%)'),
  'tight JSON': (rows) => `[${each(rows, (row) => `[${row.join(',')}]`, ',')}]`,
  'pretty JSON': (rows) => JSON.stringify(rows, null, 2),
  'trailing commas': nested('[%,]', '[%,]'),
  'leading commas': (rows) => `[ ${each(rows, (row) => `"${row.join('')}"`, '\n, ')}\n]`,
  'tabs and no-break spaces': nested('[\u00a0%\t]', '[\t%]', undefined, ',\u00a0'),
  'uneven spacing': (rows) =>
    `[${each(rows, (row) => `[${each(row, (cell, i) => ' '.repeat(i % 3) + cell, ',')}]`)}]`,
  'comments between rows': (rows) =>
    `{ /* [ */\n${lines('  ', (row) => `"${row.join('')}", // it's [0], "x"`)(rows)}\n}`,
  'a commented-out row': (rows) =>
    `[\n  # "ZZ",\n${lines('  ', (row) => `"${row.join('')}",`)(rows)}\n]`,
  'line comments': (rows) => `\n// [\n${lines('//   ', (row) => `[${row}], // note`)(rows)}\n// ]`,
  'a doc comment': (rows) => `\n/**\n * [\n${lines(' *  ', (row) => `[${row}],`)(rows)}\n * ]\n */`,
  'a comment begun after code': (rows) =>
    `\nf()  # [\n${lines('     # ', (row) => `[${row}],`)(rows)}\n     # ]`,
  push_back: (rows) => '\n' + lines('', (row) => `v.push_back("${row.join('')}");`)(rows),
  'push_back of lists': (rows) => '\n' + lines('\t', (row) => `v.push_back({${row}});`)(rows),
  append: (rows) => '\n' + lines('# ', (row) => `rows.append([${row}])`)(rows),
  'Go append': (rows) => '\n' + lines('', (row) => `v = append(v, "${row.join('')}")`)(rows),
  'bare rows': (rows) => `\n${lines('', (row) => row.join(''))(rows)}\n`,
  'bare spaced rows': (rows) =>
    `\nTitle\n${rows.length} ${rows[0].length}x\n${lines('  ', (row) => row.join(' '))(rows)}\n`,
  'bare tabbed rows': (rows) => `\n${lines('', (row) => row.join('\t'))(rows)}\n`,
  'bare rows in comments': (rows) => `\n${lines('# ', (row) => row.join(' '))(rows)}\n`,
  'printed lists': (rows) =>
    `\n${lines('', (row) => `[${row.map(character).join(', ')}]`)(rows)}\n`,
};
