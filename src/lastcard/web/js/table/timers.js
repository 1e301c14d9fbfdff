// Named timeouts: setting one again replaces it, and it can be run early.

export class Timers {
  /** @type {Map<string, {id: number, action: () => void}>} */
  #pending = new Map();

  /**
   * @param {string} name
   * @param {number} ms
   * @param {() => void} action
   */
  set(name, ms, action) {
    this.cancel(name);
    this.#pending.set(name, { id: setTimeout(() => this.flush(name), ms), action });
  }

  /** @param {string} name */
  has(name) {
    return this.#pending.has(name);
  }

  /** @param {string} name */
  flush(name) {
    const timer = this.#pending.get(name);
    this.cancel(name);
    timer?.action();
  }

  /** @param {string} name */
  cancel(name) {
    clearTimeout(this.#pending.get(name)?.id);
    this.#pending.delete(name);
  }

  cancelAll() {
    for (const name of this.#pending.keys()) this.cancel(name);
  }
}
