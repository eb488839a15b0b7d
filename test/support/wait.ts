import { setTimeout as pause } from 'node:timers/promises';

/** How long any one condition may take. GRIDLENS_PATIENCE shortens it while a test is being written. */
export const PATIENCE_MS = Number(process.env.GRIDLENS_PATIENCE ?? 45_000);

/** Repeats a check until it stops throwing, and gives its result. */
export async function eventually(check, limit = PATIENCE_MS) {
  for (const deadline = Date.now() + limit; ; await pause(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
