import { setTimeout as pause } from 'node:timers/promises';

/** Repeats a check until it stops throwing, and gives its result. */
export async function eventually(check, limit = 45_000) {
  for (const deadline = Date.now() + limit; ; await pause(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
