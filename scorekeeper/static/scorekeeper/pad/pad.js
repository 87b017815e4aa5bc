// The scorepad's state, and what each of its buttons does.

import { callApi, serverNow } from "../network.js";
import { layout, replay } from "../rules/index.js";
import { keep, recall } from "../storage.js";
import { confirmChange, confirmEnding } from "./confirming.js";
import { newDraft, toHand } from "./draft.js";
import { inputOf, sameHand } from "./hand.js";
import { Outbox } from "./outbox.js";

export class Pad {
  news = "";
  draft = null;

  constructor({ game, etag, mayScore, isTable, inEvent }, draw) {
    Object.assign(this, { mayScore, isTable, inEvent, draw });
    this.outbox = new Outbox(game.id);
    this.outbox.adopt(game, etag);
    this.outbox.onChange = () => this.refresh();
    const kept = recall(`draft:${game.id}`);
    this.draft = kept?.draft ?? null;
    this.byTeam = kept?.byTeam ?? game.rules.bids_by === "team";
  }

  refresh() {
    const { game, queue } = this.outbox.saved;
    this.game = game;
    this.hands = this.outbox.hands;
    this.unsent = new Set(queue.map(({ number }) => number));
    this.declared = ["totals", "forfeit"].includes(game.ended_by);
    this.sheet = this.#scored(this.hands);
    const handedIn = this.isTable && game.status === "finished" && !game.awaits_confirmation;
    this.mayWrite = this.mayScore && !handedIn && !game.closed_because;
    this.canUndo = this.mayWrite && (this.hands.length > 0 || this.declared);
    this.#followSheet();
    if (this.mayScore) keep(`draft:${game.id}`, { draft: this.draft, byTeam: this.byTeam });
    this.draw(this);
  }

  sheetBefore(number) {
    return replay(this.game.rules, this.game.start, this.hands.slice(0, number - 1));
  }

  get secondsLeft() {
    const { clock } = this.game;
    if (!clock) return null;
    return (
      clock.seconds_left ??
      Math.max(0, Math.round((Date.parse(clock.ends_at) - serverNow()) / 1000))
    );
  }

  edit(change) {
    change();
    this.news = "";
    this.refresh();
  }

  // A ruling on a hand in play is sent at once, so that the table's other phones see it.
  rule(change) {
    change();
    const { stored, correcting, phase } = this.draft;
    if (stored && !correcting && phase === "tricks") this.#store(toHand(this.draft, false));
    else this.refresh();
  }

  switchBidding() {
    const { draft } = this;
    this.byTeam = draft.bids[0].length > 1;
    const blank = () =>
      draft.bids.map(() => Array(this.byTeam ? 1 : layout(this.game.rules).partners).fill(null));
    this.edit(() =>
      Object.assign(draft, {
        bids: blank(),
        tricks: blank(),
        active: 0,
        filledIn: null,
        earlier: [],
      }),
    );
  }

  saveBids() {
    const { draft } = this;
    Object.assign(draft, { phase: "tricks", active: 0, earlier: [] });
    const hand = toHand(draft, false);
    if (draft.correcting || (draft.stored && sameHand(draft.stored, hand))) this.refresh();
    else this.#store(hand);
  }

  async saveHand(instead) {
    const { draft } = this;
    const hand = instead
      ? inputOf({ ...instead, time_called: draft.time_called })
      : toHand(draft, true);
    const hands = this.hands.slice();
    hands[draft.number - 1] = hand;
    const after = this.#scored(hands);
    let reason = "";
    if (draft.correcting) {
      const call = { method: "PUT", path: `hands/${draft.number}/`, body: hand };
      reason = await confirmChange(this, `Correct hand ${draft.number}?`, after, call);
    } else if (after.winner !== null && (this.inEvent || after.ended_by === "time")) {
      reason = (await confirmEnding(this.game, after)) && "";
    }
    // While the question was up, another phone may have got there first.
    if (reason === undefined || this.draft !== draft) return;
    this.draft = null;
    this.#send(draft, hand, reason);
  }

  correct(number) {
    this.draft = newDraft(this.sheetBefore(number), number, {
      stored: this.hands[number - 1],
      byTeam: this.byTeam,
      correcting: true,
    });
    this.refresh();
    scrollTo(0, 0);
  }

  dropDraft() {
    this.edit(() => (this.draft = null));
  }

  // The undone hand goes back into the slots, so that one wrong tap costs one tap to mend.
  async undo() {
    if (this.declared) return this.#takeBackResult();
    const number = this.hands.length;
    const undone = this.hands.at(-1);
    let reason = "";
    if (this.inEvent && this.game.status === "finished") {
      const call = { method: "DELETE", path: `hands/${number}/` };
      reason = await confirmChange(this, `Undo hand ${number}?`, this.sheetBefore(number), call);
      if (reason === undefined) return;
    }
    this.draft = newDraft(this.sheetBefore(number), number, { shown: undone, byTeam: this.byTeam });
    this.news = `Hand ${number} is undone.`;
    this.outbox.add(number, null, { replaces: undone, reason });
  }

  insist(refusal) {
    const hand = refusal.hand && {
      ...refusal.hand,
      ...(refusal.code === "restriction" && { override: true }),
    };
    const replaces = this.hands[refusal.number - 1];
    this.outbox.forget(refusal);
    if (hand || replaces) this.outbox.add(refusal.number, hand, { replaces });
  }

  confirm() {
    return this.#call("POST", "confirm/", undefined, "");
  }

  callDirector(kind) {
    return this.#call("POST", "calls/", { kind }, "The desk has your call.");
  }

  async #takeBackResult() {
    const after = replay(this.game.rules, this.game.start, this.hands);
    const reason = await confirmChange(this, "Take back this result?", after, {
      method: "DELETE",
      path: "result/",
    });
    if (reason !== undefined) await this.#call("DELETE", "result/", { reason }, "");
  }

  async #call(method, path, body, news) {
    const answer = await callApi(method, `games/${this.game.id}/${path}`, body, {
      "If-Match": this.outbox.saved.etag,
    });
    this.news = !answer
      ? "No connection, so that did not go through."
      : answer.status < 300
        ? news
        : answer.data.detail;
    await this.outbox.sync();
    this.refresh();
    scrollTo(0, 0);
  }

  #store(hand) {
    const before = { ...this.draft };
    this.draft.stored = hand;
    this.#send(before, hand);
  }

  #send({ number, stored, correcting }, hand, reason = "") {
    const onlyAddsTricks =
      !correcting &&
      stored &&
      hand.tricks &&
      sameHand({ ...hand, tricks: undefined, time_called: stored.time_called }, stored);
    this.news = "";
    this.outbox.add(number, hand, { replaces: onlyAddsTricks ? null : stored, reason });
  }

  #scored(hands) {
    const { game } = this;
    const sheet = replay(game.rules, game.start, hands);
    return this.declared
      ? { ...sheet, scores: game.scores, winner: game.winner, ended_by: game.ended_by }
      : sheet;
  }

  // Keep the draft on the hand that the sheet is waiting for, whichever phone moved the sheet.
  #followSheet() {
    const { draft, hands, sheet } = this;
    if (this.mayWrite && draft?.correcting && draft.number <= hands.length) return;
    if (!this.mayWrite || sheet.winner !== null) return void (this.draft = null);
    const last = hands.at(-1);
    const stored = last && !last.tricks && !last.misdeal ? last : null;
    const number = hands.length + (stored ? 0 : 1);
    if (draft?.number !== number || draft.correcting || !sameHand(draft.stored, stored)) {
      this.draft = newDraft(this.sheetBefore(number), number, { stored, byTeam: this.byTeam });
      const sameBids =
        draft?.number === number &&
        stored &&
        sameHand({ bids: draft.stored?.bids }, { bids: stored.bids });
      if (sameBids)
        Object.assign(this.draft, {
          tricks: draft.tricks,
          active: draft.active,
          filledIn: draft.filledIn,
        });
      else if (draft?.[draft.phase].flat().some((value) => value !== null))
        this.news = "Another phone has changed the sheet.";
    }
    if (this.secondsLeft === 0 && !sheet.timeCalled) this.draft.time_called ??= true;
  }
}
