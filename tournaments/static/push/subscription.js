// This page's Web Push subscription. Each page has its own, under a service worker of its own.

import { callApi } from "../web/network.js";

const SCOPE = location.origin + location.pathname;
const PATIENCE_MS = 20000;

export const canPush =
  "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

/**
 * Resolves with the server's id for the subscription, or with why there is none.
 * @param {DOMStringMap} page
 * @param {string} entry
 * @returns {Promise<{id?: string, refusal?: string}>}
 */
export async function subscribe({ tournament, pushKey = "", link }, entry) {
  // With no internet, a browser may wait for its push service for ever.
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const subscription = await Promise.race([inTheBrowser(pushKey).catch(() => null), late]);
  if (!subscription) return { refusal: "This browser could not reach its notification service." };
  const { endpoint, keys } = subscription.toJSON();
  const path = `tournaments/${tournament}/entries/${entry}/push-subscriptions/`;
  const answer = await callApi("POST", path, { endpoint, keys, link: link || undefined });
  if (answer?.status === 201) return { id: answer.data.id };
  return { refusal: answer?.data.detail ?? "There is no connection." };
}

/**
 * Either half is enough: a push service tells the server of a subscription that has gone.
 * @param {string | undefined} id
 */
export async function unsubscribe(id) {
  await Promise.allSettled([id && callApi("DELETE", `push-subscriptions/${id}/`), unregister()]);
}

// A notification must not outstay the match that it calls to.
export async function closeNotifications() {
  for (const each of (await (await registered())?.getNotifications()) ?? []) each.close();
}

async function unregister() {
  const registration = await registered();
  await closeNotifications();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
  await registration?.unregister();
}

async function registered() {
  const nearest = canPush ? await navigator.serviceWorker.getRegistration(SCOPE) : undefined;
  return nearest?.scope === SCOPE ? nearest : undefined;
}

/** @param {string} key */
async function inTheBrowser(key) {
  const registration = await navigator.serviceWorker.register("/push-worker.js", { scope: SCOPE });
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) return null;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  const { pushManager } = registration;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  return pushManager.subscribe(options).catch(async (error) => {
    // It has one already, made when the server had another key.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}
