// What this phone will do when its entry is called, in words.

import { canVibrate } from "./chime.js";
import { canPush } from "./subscription.js";

// Only browsers on an iPhone or an iPad have both. An iPad otherwise passes for a Mac.
const isApple = "standalone" in navigator && navigator.maxTouchPoints > 0;
const KEEP_OPEN = "Keep this page open and the screen on: a locked phone may stop listening.";

export function whatThePageDoes() {
  if (isApple)
    return "This page will chime, unless silent mode is on. iPhones do not vibrate for it.";
  return `This page will chime${canVibrate ? " and vibrate" : ""}. Turn the volume up.`;
}

/**
 * @param {boolean} siteCanPush
 * @param {{id?: string, refusal?: string, pending?: boolean}} push
 * @returns {string[]}
 */
export function whatNotificationsDo(siteCanPush, { id, refusal, pending }) {
  if (pending) return ["Setting up notifications…"];
  if (id) return ["You will get a notification too, even with the page closed."];
  return [KEEP_OPEN, siteCanPush ? whyNot(refusal) : ""].filter(Boolean);
}

/** @param {string | undefined} refusal */
function whyNot(refusal) {
  if (refusal) return `Notifications could not be set up. ${refusal}`;
  if (canPush) return "Notifications are not allowed for this site in the browser’s settings.";
  if (!isApple) return "This browser has no notifications.";
  return "For notifications, from iOS 16.4: tap Share, then Add to Home Screen. Open it there, and switch this on again.";
}
