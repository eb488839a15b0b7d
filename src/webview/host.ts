import type { PageMessage } from './protocol';

const api = acquireVsCodeApi<unknown>();

export function send(message: PageMessage): void {
  api.postMessage(message);
}

export function remember(state: unknown): void {
  api.setState(state ?? null);
}
