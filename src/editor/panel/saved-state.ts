/**
 * What VS Code keeps of the panel across reloads. Every released version must stay readable:
 * to change the format, add a version and migrate the older ones in `parseSavedState`.
 */
export interface SavedState {
  readonly version: 1;
  readonly content: SavedContent;
  readonly step: number;
}

export type SavedContent =
  | {
      readonly kind: 'case';
      readonly uri: string;
      readonly puzzle: string;
      /** Where each grid stands, as start and end offsets. */
      readonly spans: readonly (readonly [number, number])[];
      /** Finds the case again if the file changed while the editor was closed. */
      readonly digest: string;
      readonly isPinned: boolean;
    }
  | { readonly kind: 'sample'; readonly puzzle: string; readonly index: number };

export function parseSavedState(state: unknown): SavedState | undefined {
  const saved = state as Partial<SavedState> | null | undefined;
  return saved?.version === 1 && saved.content && typeof saved.step === 'number'
    ? (saved as SavedState)
    : undefined;
}
