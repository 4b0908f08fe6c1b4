// Writes the address, within the limits that browsers set on how often a page may.

/** How long a change waits for the next, so that a slider does not write on every frame. */
const DELAY_MILLISECONDS = 300;
/** Safari throws on a hundred calls in ten seconds, and its older releases on a hundred in thirty. */
const LIMIT = { calls: 40, milliseconds: 30_000 };
const RETRY_MILLISECONDS = 1000;

export class HistoryWriter {
  private unwritten: { address: string; isStep: boolean } | undefined;
  private timer: number | undefined;
  private recentCalls: number[] = [];

  /** Adds a step for Back to undo. */
  push(address: string): void {
    this.write();
    this.unwritten = { address, isStep: true };
    this.write();
  }

  /** Replaces the current history entry: at once if `isUrgent` and under the rate limit, otherwise later. */
  replace(address: string, isUrgent: boolean): void {
    this.unwritten = { address, isStep: this.unwritten?.isStep ?? false };
    this.recentCalls = this.recentCalls.filter((at) => performance.now() - at < LIMIT.milliseconds);
    if (isUrgent && this.recentCalls.length < LIMIT.calls) this.write();
    else this.writeAfter(DELAY_MILLISECONDS);
  }

  discard(): void {
    clearTimeout(this.timer);
    this.unwritten = undefined;
  }

  private writeAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.write(), milliseconds);
  }

  private write(): void {
    if (!this.unwritten) return;
    this.recentCalls.push(performance.now());
    try {
      history[this.unwritten.isStep ? "pushState" : "replaceState"](null, "", this.unwritten.address);
      this.discard();
    } catch {
      this.writeAfter(RETRY_MILLISECONDS);
    }
  }
}
