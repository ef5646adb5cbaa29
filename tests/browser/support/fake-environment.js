/** Time and sockets for a session, which do nothing until a test says so. */
export class FakeEnvironment {
  /** What was sent and not yet looked at. */
  lines = [];
  dials = 0;
  #time = 0;
  #timers = new Set();
  #listeners = new Set();

  now = () => this.#time;

  at = (time, then) => {
    const timer = { time, then };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  };

  dial = (listener) => {
    if (this.#listeners.size > 0) throw new Error("The last connection was not given up.");
    ++this.dials;
    this.#listeners.add(listener);
    return {
      send: (line) => this.#listeners.has(listener) && this.lines.push(line),
      close: () => this.#listeners.delete(listener),
    };
  };

  receive(line) {
    this.#connection().received(line);
    this.wait(0);
  }

  cut() {
    const listener = this.#connection();
    this.#listeners.delete(listener);
    listener.broke();
    this.wait(0);
  }

  /** Stops at each timer on the way. */
  wait(duration) {
    const end = this.#time + duration;
    for (let timer; (timer = this.#firstTimer())?.time <= end;) {
      this.#timers.delete(timer);
      this.#time = Math.max(this.#time, timer.time);
      timer.then();
    }
    this.#time = end;
  }

  /** As in a hidden tab, whose timers all run late. */
  oversleep(duration) {
    this.#time += duration;
    this.wait(0);
  }

  #firstTimer() {
    return [...this.#timers].sort((a, b) => a.time - b.time)[0];
  }

  #connection() {
    const [listener] = this.#listeners;
    if (!listener) throw new Error("There is no connection.");
    return listener;
  }
}
