import { Engine } from '../analysis/engine';

type Method = keyof Engine;

/** The editor's only way to the engine. It is asynchronous so that the work can run elsewhere. */
export class EngineClient {
  private readonly engine = new Engine();

  async call<M extends Method>(
    method: M,
    args: Parameters<Engine[M]>,
    signal?: AbortSignal,
  ): Promise<ReturnType<Engine[M]>> {
    await Promise.resolve();
    signal?.throwIfAborted();
    return Reflect.apply(this.engine[method], this.engine, args) as ReturnType<Engine[M]>;
  }
}
