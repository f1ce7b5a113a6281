// Gets a typed turn to the server exactly once, through a lost connection or a closed page.
//
// The turn is kept on the phone until it is answered. Its id makes a repeat harmless, and its
// revision has it refused if it arrives after its question has passed.

import { insist } from "./api.js";

const keyOf = (user) => `heedful.unsent.${user}`;

export const unsent = (user) => JSON.parse(localStorage.getItem(keyOf(user)));

export function turnOf(message, metadata) {
  // randomUUID would need HTTPS, and typing does not.
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return { message, metadata: { ...metadata, message_id: id } };
}

/** Throws the server's refusal, if it gives one. */
export async function deliver(user, turn) {
  localStorage.setItem(keyOf(user), JSON.stringify(turn));
  let replies;
  try {
    replies = await insist("POST", "/webhooks/rest/webhook", turn);
  } catch (refusal) {
    if (refusal.status !== 401) localStorage.removeItem(keyOf(user)); // else it awaits a sign-in
    throw refusal;
  }
  localStorage.removeItem(keyOf(user));
  return replies[0];
}
