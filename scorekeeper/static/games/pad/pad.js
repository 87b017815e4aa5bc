// The scorepad's state, and what each of its buttons does.

import { callApi, serverNow } from "../../web/network.js";
import {
  brokenRestrictions,
  handsAgree,
  layout,
  replay,
  turn,
} from "../../rulebook/rules/index.js";
import { keep, recall } from "../../web/storage.js";
import { confirmChange, confirmEnding, STALE } from "./confirming.js";
import {
  carriedOver,
  hasValues,
  newDraft,
  regroup,
  slotsOf,
  toHand,
  valueAt,
  wantsTeams,
} from "./draft.js";
import { canStand, inputOf, isScored, nextNumber, sameHand, withHand } from "./hand.js";
import { Outbox } from "./outbox.js";
import { handsAfter, opposite, Steps } from "./steps.js";

export class Pad {
  draft = null;
  // What this phone's last change did to the rest of its event.
  effects = [];
  // Play has begun at this table, and the server has yet to hear it.
  hasBegun = false;
  #news = null;
  #asking = false;

  constructor({ game, etag, mayScore, isTable, inEvent, side = null }, draw) {
    Object.assign(this, { mayScore, isTable, inEvent, side, draw });
    this.outbox = new Outbox(game.id);
    this.outbox.adopt(game, etag);
    this.outbox.onChange = () => this.refresh();
    const kept = recall(`draft:${game.id}`);
    this.draft = kept?.draft ?? null;
    this.byTeam = kept?.byTeam ?? game.rules.bids_by === "team";
    // By hand number: drafts that wait while an earlier hand is corrected or undone.
    this.parked = kept?.parked ?? {};
    this.steps = new Steps(kept?.steps);
  }

  refresh() {
    const { game, queue, refused, discarded } = this.outbox.saved;
    Object.assign(this, { game, refused, discarded });
    this.hasBegun &&= game.awaits_players;
    if (refused.length) this.effects = [];
    this.hands = this.outbox.hands;
    this.unsent = new Set(queue.map(({ number }) => number));
    this.declared = ["totals", "forfeit"].includes(game.ended_by);
    this.sheet = this.#scored(this.hands);
    const handedIn = this.isTable && game.status === "finished" && !game.awaits_confirmation;
    this.mayWrite = this.mayScore && !handedIn && !game.closed_because;
    this.#followSheet();
    this.steps.forgetStale(this);
    const { draft, byTeam, parked, steps } = this;
    if (this.mayScore) keep(`draft:${game.id}`, { draft, byTeam, parked, steps });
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

  // News is about the game and the connection as they stood, and goes when either changes.
  get news() {
    if (this.#news?.about !== this.#circumstances) this.#news = null;
    return this.#news?.text ?? "";
  }

  set news(text) {
    this.#news = { text, about: this.#circumstances };
  }

  get #circumstances() {
    return `${this.outbox.saved.etag} ${this.outbox.link}`;
  }

  say(news, effects = []) {
    Object.assign(this, { news, effects });
    this.refresh();
    if (news) scrollTo(0, 0);
  }

  // Whether the server would put `hand` under this number, or with no hand, undo the one there.
  wouldTake(number, hand) {
    const { hands } = this;
    if (!this.mayWrite) return false;
    if (!hand) return number === hands.length;
    const adds = number > hands.length || !isScored(hands[number - 1]);
    if (adds && (number > nextNumber(hands) || this.sheet.ended_by !== null)) return false;
    if (!isScored(hand) && (this.declared || this.sheetBefore(number).ended_by !== null))
      return false;
    return canStand(this.game.rules, withHand(hands, number, hand));
  }

  // Stops the no-show countdown. With no connection, `sync` tries again.
  begin() {
    if (!this.game.awaits_players || this.hasBegun) return;
    this.hasBegun = true;
    this.refresh();
    this.sync();
  }

  async sync() {
    if (this.hasBegun) {
      const answer = await callApi("POST", `games/${this.game.id}/begin/`);
      if (answer) this.hasBegun = false;
      if (answer?.status === 200) this.outbox.adopt(answer.data, answer.etag);
    }
    await this.outbox.sync();
  }

  // A move between slots or tabs, which is nothing to undo.
  edit(change) {
    change();
    this.say("");
  }

  // Changes the draft as one step of Undo. If its `stored` bids change, so does the sheet.
  act(what, change, { quick = false } = {}) {
    const { number, stored } = this.draft;
    const back = { what, number, quick, draft: JSON.parse(JSON.stringify(this.draft)) };
    back.byTeam = this.byTeam;
    change();
    const hand = this.draft.stored;
    if (hand !== stored) back.hand = stored;
    this.steps.did(back, hand === stored ? this.hands : withHand(this.hands, number, hand));
    if (hand === stored) this.say("");
    else this.#write(number, hand);
    // A key of the keypad: the first bid, or in a hand that bids itself, the first count.
    if (quick) this.begin();
  }

  // A ruling on a hand in play is sent at once, so that the table's other phones see it.
  rule(what, change) {
    this.act(what, () => {
      change();
      const { stored, correcting, phase } = this.draft;
      if (stored && !correcting && phase === "tricks") this.#storeBids();
    });
  }

  switchBidding() {
    const byTeam = wantsTeams(this.draft);
    this.act(byTeam ? "“Bid by team”" : "“Bid by player”", () => {
      this.byTeam = byTeam;
      regroup(this.draft, byTeam ? 1 : layout(this.game.rules).partners);
      const { bidders } = turn(this.sheet, this.draft.number, this.game.first_dealer);
      const slots = slotsOf(this.draft, bidders);
      this.draft.active = Math.max(
        0,
        slots.findIndex((slot) => valueAt(this.draft, slot) === null),
      );
    });
  }

  saveBids({ override = false } = {}) {
    const { draft } = this;
    const onToTricks = () => {
      Object.assign(draft, { phase: "tricks", active: 0, override: draft.override || override });
      if (!draft.correcting) this.#storeBids();
    };
    if (draft.correcting) this.edit(onToTricks);
    else this.act(`hand ${draft.number}’s bids`, onToTricks);
  }

  async saveHand(instead) {
    const { draft, byTeam } = this;
    const { number, correcting, stored } = draft;
    const hand = instead
      ? inputOf({ ...instead, time_called: draft.time_called })
      : toHand(draft, true);
    const how = await this.#agreed(number, hand, correcting && `Correct hand ${number}?`);
    if (!how) return;
    const back = correcting
      ? { what: `the correction of hand ${number}` }
      : { what: hand.misdeal ? "the misdeal" : `hand ${number}`, draft, byTeam };
    this.steps.did({ ...back, number, hand: stored }, withHand(this.hands, number, hand));
    this.draft = null;
    this.#write(number, hand, { ...how, replaces: stored });
  }

  correct(number) {
    if (!this.mayWrite || !isScored(this.hands[number - 1]))
      return this.say(`Hand ${number} can no longer be corrected: the sheet has changed.`);
    this.#park();
    this.steps.forgetCorrection();
    this.draft = newDraft(this.sheetBefore(number), number, {
      stored: this.hands[number - 1],
      byTeam: this.byTeam,
      correcting: true,
    });
    this.say("");
    scrollTo(0, 0);
  }

  dropDraft() {
    this.edit(() => (this.draft = null));
  }

  // `way` is "undo" or "redo".
  async retrace(way) {
    const step = this.steps.next(way, this);
    if (!step) return;
    if (step.result) return this.#enterResultAgain(step.result);
    const { number, hand } = step;
    const title = `${way === "undo" ? "Undo" : "Redo"} ${step.what}?`;
    // The server takes no hand after the game's end, so one that is not counted has no redo.
    const forGood = hand === null && this.sheetBefore(number).ended_by !== null;
    const how = hand === undefined || (await this.#agreed(number, hand, forGood && title, title));
    if (!how) return;
    this.steps[way] = this.steps[way].filter((each) => each !== step);
    const other = way === "undo" ? "redo" : "undo";
    this.steps.push(other, opposite(step, this), handsAfter(step, this.hands));
    if (step.draft !== undefined) this.draft = step.draft;
    this.byTeam = step.byTeam ?? this.byTeam;
    if (hand !== undefined) this.#write(number, this.#allowed(number, hand), how);
    else if (step.putBack) this.outbox.putBack(step.putBack);
    else if (step.discard) this.outbox.discard(step.discard);
    else this.say("");
  }

  async insist({ key, number, hand }) {
    const how = await this.#agreed(number, hand, false, `Use this phone’s hand ${number}?`);
    if (!how) return;
    const back = { what: `this phone’s hand ${number}`, number };
    back.hand = this.hands[number - 1] ?? null;
    this.steps.did(back, withHand(this.hands, number, hand));
    this.#write(number, this.#allowed(number, hand), { ...how, settles: key });
  }

  discard({ key, number }) {
    this.steps.did({ what: `discarding hand ${number}`, number, putBack: [key] }, this.hands);
    this.outbox.discard([key]);
  }

  putBack({ key, number }) {
    this.steps.did({ what: `putting back hand ${number}`, number, discard: [key] }, this.hands);
    this.outbox.putBack([key]);
    this.say("");
    scrollTo(0, 0);
  }

  confirm(etag) {
    return this.#call("POST", "confirm/", undefined, "", etag);
  }

  callDirector(kind, note) {
    return this.#call(
      "POST",
      "calls/",
      { kind, note },
      kind === "dispute" ? "" : "The desk has your call.",
    );
  }

  async takeBackResult() {
    const { scores, winner, ended_by, rules, start } = this.game;
    const call = { method: "DELETE", path: "result/" };
    const how = await this.ifUnchanged(() =>
      confirmChange(this, "Take back this result?", replay(rules, start, this.hands), call),
    );
    if (!how || !(await this.#call("DELETE", "result/", { reason: how.reason }))) return;
    const totals = winner === null ? { scores } : { scores, winner };
    const result = ended_by === "forfeit" ? { forfeit: 1 - winner } : totals;
    // With more than two sides, the game does not say which of them gave up.
    if (ended_by === "totals" || scores.length === 2)
      this.steps.push("redo", { what: "the result", number: 1, result }, this.hands);
    this.say("", how.effects);
  }

  // Resolves with the answer to `question`, unless what it was asked about changed meanwhile.
  async ifUnchanged(question) {
    if (this.#asking) return;
    const { hands } = this;
    const rest = () =>
      JSON.stringify([
        this.game.rules,
        this.sheet.scores,
        this.mayWrite,
        this.declared,
        this.draft,
      ]);
    const before = rest();
    this.#asking = true;
    const answer = await question().finally(() => (this.#asking = false));
    const same =
      hands.length === this.hands.length &&
      hands.every((hand, index) => handsAgree(hand, this.hands[index]));
    if (answer === undefined || (answer !== STALE && same && rest() === before)) return answer;
    if (answer === STALE) await this.outbox.sync();
    this.say("The game changed while you were being asked, so nothing was done. Look again.");
  }

  // Asks first if there is a `question`, or if an event's result depends on it.
  // Resolves with how to send the change, or with undefined if it is called off.
  async #agreed(number, hand, question, questionInEvent = question) {
    const after = this.#scored(withHand(this.hands, number, hand));
    const title = this.inEvent && this.game.status === "finished" ? questionInEvent : question;
    const path = `hands/${number}/`;
    const call = isScored(hand) ? { method: "PUT", path, body: hand } : { method: "DELETE", path };
    if (title) return this.ifUnchanged(() => confirmChange(this, title, after, call));
    const ends = after.ended_by !== null && this.sheet.ended_by === null;
    if (ends && (this.inEvent || after.ended_by === "time"))
      return this.ifUnchanged(() => confirmEnding(this.game, after));
    return {};
  }

  async #enterResultAgain(result) {
    this.steps.redo.pop();
    const step = { what: "the result", number: 1, result };
    if (await this.#call("PUT", "result/", result)) return;
    this.steps.push("redo", step, this.hands);
    this.refresh();
  }

  // Resolves with whether it went through.
  async #call(method, path, body, news = "", etag = this.outbox.saved.etag) {
    const answer = await callApi(method, `games/${this.game.id}/${path}`, body, {
      "If-Match": etag,
    });
    await this.outbox.sync();
    if (!answer) this.say("No connection, so that did not go through.");
    else this.say(answer.status < 300 ? news : answer.data.detail);
    return answer?.status < 300;
  }

  #storeBids() {
    const hand = toHand(this.draft, false);
    if (!sameHand(this.draft.stored, hand)) this.draft.stored = hand;
  }

  // Bids that were let through once go through again, though the score before them has changed.
  #allowed(number, hand) {
    const broken = hand && brokenRestrictions(this.sheetBefore(number), hand).length;
    return broken ? { ...hand, override: true } : hand;
  }

  #write(number, hand, { effects, ...how } = {}) {
    this.outbox.add(number, hand, { replaces: this.hands[number - 1] ?? null, ...how });
    // The change was this phone's own, whatever it did to the draft.
    this.say("", effects);
  }

  #scored(hands) {
    const { game } = this;
    const sheet = replay(game.rules, game.start, hands);
    const { scores, winner, drawn, ended_by } = game;
    return this.declared ? { ...sheet, scores, winner, drawn, ended_by } : sheet;
  }

  #park() {
    const { draft } = this;
    if (draft && !draft.correcting) this.parked[draft.number] = draft;
    this.draft = null;
  }

  // Keep the draft on the hand that the sheet is waiting for, whichever phone moved the sheet.
  #followSheet() {
    const { draft, hands, sheet } = this;
    if (this.mayWrite && draft?.correcting && isScored(hands[draft.number - 1])) return;
    this.#park();
    if (!this.mayWrite || sheet.ended_by !== null) return;
    const number = nextNumber(hands);
    const stored = hands[number - 1] ?? null;
    const waiting = this.parked[number];
    for (const each of Object.keys(this.parked)) if (each <= number) delete this.parked[each];
    const fresh = newDraft(this.sheetBefore(number), number, { stored, byTeam: this.byTeam });
    this.draft = waiting ? carriedOver(waiting, fresh) : fresh;
    if (draft && this.draft !== draft && hasValues(draft[draft.phase]))
      this.news = "The sheet changed while you were tapping.";
    if (this.secondsLeft === 0 && !sheet.timeCalled) this.draft.time_called ??= true;
  }
}
