// A worker that is killed sends no event. So it holds a lock, which its supervisor gets when it is gone.

/** Loads the worker's WASM file, and gives the lock's name. Without HTTPS or with storage blocked there is none. */
export async function load(init: () => Promise<unknown>): Promise<string | undefined> {
  await init();
  const name = `tauscope ${Math.random()}`;
  return new Promise((resolve) => {
    const hold = (): Promise<never> => new Promise(() => resolve(name));
    if (navigator.locks) navigator.locks.request(name, hold).catch(() => resolve(undefined));
    else resolve(undefined);
  });
}
