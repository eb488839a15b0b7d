import type { CellDetail, CellRef, Explanation } from '../explanation/explanation';
import { inksAsWritten } from '../explanation/ink';
import {
  type CellQuery,
  type CellView,
  clampStep,
  type StepView,
  viewCell,
  viewStep,
} from '../explanation/views';
import type { ReadOptions } from '../reader';
import { analyse, type Analysis } from './analyse';
import { explain, type Subject } from './subject';

/** All the heavy work that the editor asks for. Every argument and result is plain data. */
export class Engine {
  /** Stepping, hovering and decorating ask about one case many times in a row. */
  private latest?: { digest: string; explanation: Explanation };

  analyse(text: string, options: ReadOptions): Analysis {
    return analyse(text, options);
  }

  step(subject: Subject, step: number): StepView {
    return viewStep(this.explanationOf(subject), step);
  }

  cell(subject: Subject, step: number, query: CellQuery): CellView | undefined {
    return viewCell(this.explanationOf(subject), step, query);
  }

  describe(subject: Subject, cell: CellRef): CellDetail {
    return this.explanationOf(subject).describe(cell, 0);
  }

  /** For each board, each cell's ink at the place where it is written. */
  inks(subject: Subject, step: number): Uint8Array[] {
    const explanation = this.explanationOf(subject);
    return explanation.scene(clampStep(explanation, step)).frames.map(inksAsWritten);
  }

  private explanationOf(subject: Subject): Explanation {
    const { digest } = subject;
    if (this.latest?.digest !== digest) {
      // Lets the old one be collected before the new one is built.
      this.latest = undefined;
      this.latest = {
        digest,
        explanation: explain(subject),
      };
    }
    return this.latest.explanation;
  }
}
