// A game as this phone knows it: the server's last word, and the hands that it has yet to hear.
// Hands are stored here first and sent in order. One that is refused is set aside, never dropped.

import { callApi, randomKey } from "../network.js";
import { keep, recall, survivesReload } from "../storage.js";
import { inputOf, sameHand } from "./hand.js";

const versionOf = (etag) => Number(etag?.match(/\d+/)?.[0] ?? 0);

function linkAfter(answer) {
  if (!answer || answer.status === 429) return "offline";
  return [401, 403, 404].includes(answer.status) ? "locked out" : "online";
}

function setAside(saved, refusal) {
  // A hand's bids and then its tricks may both be refused, and the second holds it all.
  const outdone = ({ number, hand }) => number === refusal.number && hand?.bids && !hand.tricks;
  saved.refused = [...saved.refused.filter((each) => !outdone(each)), refusal];
  saved.refused.sort((one, other) => one.number - other.number);
}

export class Outbox {
  // "online", "offline", or "locked out" when this phone's key no longer opens the game.
  link = "online";
  #sending = null;

  constructor(id, onChange = () => {}) {
    this.id = id;
    this.onChange = onChange;
  }

  // Read afresh each time, because another tab may have written.
  get saved() {
    return recall(`game:${this.id}`) ?? { game: null, etag: null, queue: [], refused: [] };
  }

  get survivesReload() {
    return survivesReload(`game:${this.id}`);
  }

  // The server's hands with this phone's changes on top.
  get hands() {
    const { game, queue } = this.saved;
    const hands = game.hands.map(inputOf);
    for (const { number, hand } of queue) {
      if (!hand) hands.splice(number - 1);
      else if (number <= hands.length + 1) hands[number - 1] = hand;
    }
    // Another phone's sheet can differ from the one that these changes were made on.
    const open = hands.findIndex((hand) => !hand.tricks && !hand.misdeal);
    return open < 0 ? hands : hands.slice(0, open + 1);
  }

  adopt(game, etag) {
    if (versionOf(etag) <= versionOf(this.saved.etag)) return;
    this.#change((saved) => Object.assign(saved, { game, etag }));
  }

  // `replaces` is the stored hand that the player means to change. With no `hand`, it is undone.
  add(number, hand, { replaces = null, reason = "" } = {}) {
    this.#change(({ queue }) => queue.push({ key: randomKey(), number, hand, replaces, reason }));
    return this.send();
  }

  forget(refusal) {
    this.#change(
      (saved) => (saved.refused = saved.refused.filter(({ key }) => key !== refusal.key)),
    );
  }

  async sync() {
    await this.send();
    if (!this.saved.queue.length) await this.#fetch();
  }

  // For a game that is gone, or that this phone will never be let into again.
  discard() {
    this.#change((saved) => Object.assign(saved, { queue: [], refused: [] }));
  }

  async #fetch() {
    const { etag } = this.saved;
    const answer = await callApi("GET", `games/${this.id}/`, undefined, { "If-None-Match": etag });
    if (answer?.status === 200) {
      const wentBack = this.saved.etag === etag && versionOf(answer.etag) < versionOf(etag);
      if (wentBack) this.#goBack(answer.data, answer.etag);
      else this.adopt(answer.data, answer.etag);
    }
    this.#setLink(linkAfter(answer));
  }

  // The server was restored from a backup, so this phone may hold the only copy of later hands.
  #goBack(game, etag) {
    this.#change((saved) => {
      for (const row of saved.game.hands) {
        const [hand, stored] = [inputOf(row), game.hands[row.number - 1]];
        if (stored && sameHand(inputOf(stored), hand)) continue;
        const why = "The server has gone back to an earlier copy of this game.";
        setAside(saved, { key: randomKey(), number: row.number, hand, why });
      }
      Object.assign(saved, { game, etag });
    });
  }

  send() {
    this.#sending ??= this.#sendAll().finally(() => (this.#sending = null));
    return this.#sending;
  }

  async #sendAll() {
    while (this.saved.queue.length && (await this.#sendOne(this.saved.queue[0])));
  }

  async #sendOne(change) {
    if (change.replaces && !change.etag) {
      const { game, etag } = this.saved;
      const stored = game.hands[change.number - 1];
      // Never overwrite what this phone has not seen.
      if (!stored || !sameHand(inputOf(stored), change.replaces)) {
        const alreadyDone = change.hand
          ? stored && sameHand(inputOf(stored), change.hand)
          : !stored;
        return this.#settle(
          change,
          alreadyDone ? null : { detail: "Another phone changed it first." },
        );
      }
      // Kept, so that a retry is the very same request.
      this.#change(({ queue }) => Object.assign(queue[0], { etag }));
      change = { ...change, etag };
    }
    const headers = {
      "Idempotency-Key": change.key,
      ...(change.etag && { "If-Match": change.etag }),
    };
    const body = { ...change.hand, ...(change.reason && { reason: change.reason }) };
    const path = `games/${this.id}/hands/${change.number}/`;
    const answer = await callApi(change.hand ? "PUT" : "DELETE", path, body, headers);

    this.#setLink(linkAfter(answer));
    if (this.link !== "online") return false;
    const game = answer.status < 300 ? answer.data : answer.data.game;
    if (game) this.adopt(game, answer.etag);
    if (answer.status !== 412)
      return this.#settle(change, answer.status < 300 ? null : answer.data);
    this.#change(({ queue }) => {
      if (queue[0]?.key === change.key) Object.assign(queue[0], { key: randomKey(), etag: null });
    });
    await this.#fetch();
    // Only a new version makes it worth trying again at once.
    return this.saved.etag !== change.etag;
  }

  #settle(change, problem) {
    this.#change((saved) => {
      saved.queue = saved.queue.filter(({ key }) => key !== change.key);
      if (!problem) return;
      const why = problem.errors?.[0].detail ?? problem.detail;
      setAside(saved, { ...change, why, code: problem.code });
    });
    return true;
  }

  #setLink(link) {
    if (link === this.link) return;
    this.link = link;
    this.onChange();
  }

  #change(edit) {
    const saved = this.saved;
    edit(saved);
    keep(`game:${this.id}`, { ...saved, touched: Date.now() });
    this.onChange();
  }
}
