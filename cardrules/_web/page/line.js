// The socket to the server. It comes back by itself after a sleep, a lost network or a restart.

const PATIENCE = 4000;
const PULSE = 15000;

export class Line {
  /**
   * @param {() => object} hello
   * @param {(message: import("./types.js").Message) => void} hear
   * @param {(isUp: boolean) => void} changed
   */
  constructor(hello, hear, changed) {
    this.hello = hello;
    this.hear = hear;
    this.changed = changed;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.failures = 0;
    this.timer = 0;
    this.isWanted = false;
    document.addEventListener("visibilitychange", () => this.check());
    addEventListener("online", () => this.check());
    addEventListener("offline", () => this.check());
    addEventListener("pageshow", () => this.check());
    setInterval(() => this.check(), PULSE);
  }

  connect() {
    this.hangUp();
    this.isWanted = true;
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/socket`);
    this.socket = socket;
    this.timer = setTimeout(() => this.lost(), PATIENCE * (1 + this.failures));
    socket.onopen = () => {
      clearTimeout(this.timer);
      this.send({ do: "hello", ...this.hello() });
    };
    socket.onclose = () => this.lost();
    socket.onmessage = (event) => {
      clearTimeout(this.timer);
      const message = JSON.parse(event.data);
      if (message.is === "refusal" && message.final) this.hangUp();
      if (message.is !== "refusal") this.failures = 0;
      this.changed(true);
      this.hear(message);
    };
  }

  hangUp() {
    clearTimeout(this.timer);
    this.isWanted = false;
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
      this.socket = null;
    }
  }

  lost() {
    this.hangUp();
    this.isWanted = true;
    this.changed(false);
    this.timer = setTimeout(() => this.connect(), Math.min(3000, 200 * 2 ** this.failures++));
  }

  /** A socket may have died without closing, so it has to answer. */
  check() {
    if (!this.isWanted || document.hidden) return;
    if (!this.socket) this.connect();
    else if (this.send({ do: "ping" })) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.lost(), PATIENCE);
    }
  }

  /** @param {object} request */
  send(request) {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket?.send(JSON.stringify(request));
    return isOpen;
  }
}
