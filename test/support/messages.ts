import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { root } from './paths';

/** Every string literal that the source passes to `msg` or `t`; anything else passed is a fault. */
export function messagesInSource() {
  const messages = new Set();
  const folder = path.join(root, 'src');
  for (const name of fs.readdirSync(folder, { recursive: true }).sort()) {
    if (!/\.tsx?$/.test(name) || name.endsWith('translate.ts')) continue;
    const visit = (node) => {
      if (ts.isCallExpression(node) && ['msg', 't'].includes(node.expression.text)) {
        assert.ok(ts.isStringLiteral(node.arguments[0]), `${name}: ${node.getText()}`);
        if (/[a-z]/i.test(node.arguments[0].text)) messages.add(node.arguments[0].text);
      }
      ts.forEachChild(node, visit);
    };
    visit(
      ts.createSourceFile(
        name,
        fs.readFileSync(path.join(folder, name), 'utf8'),
        ts.ScriptTarget.Latest,
        true,
      ),
    );
  }
  return [...messages];
}
