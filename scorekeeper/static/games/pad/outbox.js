// A game as this phone knows it: the server's last word, and the hands that it has yet to hear.
// Hands are stored here first and sent in order. One that is refused is set aside, never dropped.

import { callApi, randomKey } from "../../web/network.js";
import { handsAgree } from "../../rulebook/rules/index.js";
import { keep, recall, survivesReload } from "../../web/storage.js";
import { inputOf } from "./hand.js";
import * as unsaved from "./unsaved.js";

// An ETag is "12", or "12-k3xq" on a server that has been restored from a backup.
const versionOf = (etag) => Number(etag?.match(/\d+/)?.[0] ?? 0);
const restoreOf = (etag) => etag?.match(/-([^"]+)/)?.[1] ?? "";

function linkAfter(answer) {
  if (!answer || answer.status === 429) return "offline";
  if (answer.status === 423) return "away";
  return [401, 403, 404].includes(answer.status) ? "locked out" : "online";
}

export class Outbox {
  // "online", "offline", "locked out" when this phone's key no longer opens the game, or "away"
  // while its club is on another computer.
  link = "online";
  // Whether the server has answered this page, which may have come out of a cache.
  heard = false;
  #sending = null;

  constructor(id, onChange = () => {}) {
    this.id = id;
    this.onChange = onChange;
  }

  // Read afresh each time, because another tab may have written.
  get saved() {
    return unsaved.completed(recall(`game:${this.id}`));
  }

  get survivesReload() {
    return survivesReload(`game:${this.id}`);
  }

  // The server's hands with this phone's changes on top.
  get hands() {
    return unsaved.handsOf(this.saved);
  }

  // A cached page or a repeated answer may be old, so only `#fetch` believes in a restore.
  adopt(game, etag) {
    const { saved } = this;
    const newer = !this.#acrossARestore(etag) && versionOf(etag) > versionOf(saved.etag);
    if (newer || !saved.game) this.#take(game, etag, false);
  }

  // `replaces` is the stored hand that the player means to change. With no `hand`, it is undone.
  // `settles` is the key of the refusal that this answers.
  add(number, hand, { settles, ...how } = {}) {
    this.#change((saved) => {
      saved.refused = saved.refused.filter(({ key }) => key !== settles);
      unsaved.enqueue(saved, number, hand, how);
    });
    return this.send();
  }

  discard(keys, { elsewhere = false } = {}) {
    this.#change((saved) => unsaved.discard(saved, keys, elsewhere));
  }

  putBack(keys) {
    this.#change((saved) => unsaved.putBack(saved, keys));
    return this.send();
  }

  async sync() {
    // The first release left blocked hands where they were, even when their turn had come.
    if (this.saved.refused.some(({ blocked }) => blocked)) this.#review();
    await this.send();
    if (this.saved.queue.length) return;
    await this.#fetch();
    await this.send();
  }

  #review() {
    const { saved } = this;
    const { length } = saved.refused;
    unsaved.review(saved);
    if (saved.refused.length < length) this.#change(() => {});
  }

  async #fetch() {
    const { etag } = this.saved;
    const answer = await callApi("GET", `games/${this.id}/`, undefined, { "If-None-Match": etag });
    if (answer?.status === 200) {
      // As when somebody has put an older database file in the server's folder.
      const wentBack = this.saved.etag === etag && versionOf(answer.etag) < versionOf(etag);
      if (wentBack || this.#acrossARestore(answer.etag)) this.#take(answer.data, answer.etag, true);
      else this.adopt(answer.data, answer.etag);
    }
    this.#setLink(linkAfter(answer));
  }

  #acrossARestore(etag) {
    return restoreOf(etag) !== restoreOf(this.saved.etag);
  }

  #take(game, etag, restored) {
    this.#change((saved) => {
      // A phone that only watches keeps no draft, and has no hands to answer for.
      if (saved.game && recall(`draft:${this.id}`))
        unsaved.keepWhatIsMissing(saved, game, restored);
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
    const { game: known, etag } = this.saved;
    if (!change.etag && unsaved.mustWait(known, change))
      return this.#settle(change, { detail: "An earlier hand is not on the sheet." });
    if (change.replaces && !change.etag) {
      const row = known.hands[change.number - 1];
      const stored = row && inputOf(row);
      // Never overwrite what this phone has not seen.
      if (!handsAgree(stored, change.replaces)) {
        const alreadyDone = unsaved.holds(stored, change.hand);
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
    if (game && this.#acrossARestore(answer.etag)) await this.#fetch();
    if (this.link !== "online") return false;
    if (game) this.adopt(game, answer.etag);
    // What the server answered before it was restored no longer holds.
    const outdated = game && this.#acrossARestore(answer.etag);
    // Sent again, it would only meet the same answer, with every later hand stuck behind it.
    const hopeless = answer.etag === change.etag;
    if (!outdated && (answer.status !== 412 || change.previewed || hopeless))
      return this.#settle(change, answer.status < 300 ? null : answer.data);
    this.#change(({ queue }) => {
      if (queue[0]?.key === change.key) Object.assign(queue[0], { key: randomKey(), etag: null });
    });
    await this.#fetch();
    // Only a new version makes it worth trying again at once.
    return !outdated && this.saved.etag !== change.etag;
  }

  #settle(change, problem) {
    const refusal = problem && {
      why: problem.errors?.[0].detail ?? problem.detail,
      code: problem.code,
    };
    this.#change((saved) => unsaved.settle(saved, change, refusal));
    return true;
  }

  #setLink(link) {
    const heard = this.heard || link !== "offline";
    if (link === this.link && heard === this.heard) return;
    Object.assign(this, { link, heard });
    this.onChange();
  }

  #change(edit) {
    const saved = this.saved;
    edit(saved);
    unsaved.review(saved);
    keep(`game:${this.id}`, { ...saved, touched: Date.now() });
    this.onChange();
  }
}
