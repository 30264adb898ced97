// Saves of games that are well under way. No shipped binary lets a test set the dice, so a secret
// is searched for that gives the ones it needs.

import { createHash, createHmac } from "node:crypto";

export const ID = "0000000000000001";
export const BASE = [-1, -1, -1, -1];
/** Settings under which nothing moves without a tap, and each thing takes long enough to be looked at. */
export const BY_HAND = { save: 2, speed: "relaxed", move_for_me: false };
const NAMES = ["Ana", "Omar", "Siti", "Rui", "Eva", "Noor"];

const sha256 = (bytes) => createHash("sha256").update(bytes).digest();

/** A seat's roll, worked out with Node's HMAC and not the game's. */
export function die(secret, seat, n, arms = 4) {
  const digest = createHmac("sha256", secret).update(`${",".repeat(arms - 1)}:${seat}:${n}`).digest();
  return (digest.find((byte) => byte < 252) % 6) + 1;
}

/** `dice` maps a seat to its first rolls, and `levels` a seat to its computer's level. `suits` may ask more of the secret. */
export function lateSave({ format = 1, rules = { preset: "classic" }, pieces, dice = {}, levels = {}, names = NAMES, turn = 0, suits = () => true }) {
  const gives = (secret) =>
    Object.entries(dice).every(([seat, rolls]) => rolls.every((face, n) => die(secret, seat, n, pieces.length) === face));
  let secret = sha256("ludo");
  while (!gives(secret) || !suits(secret)) secret = sha256(secret);
  return {
    save: 1,
    format,
    rules,
    position: { pieces, turn },
    actions: [],
    commitment: sha256(secret).toString("hex"),
    sealed: secret.toString("hex"),
    salts: pieces.map(() => ""),
    players: pieces.map((own, seat) => (rules.two_colours && seat % 2 ? null : own) && { name: levels[seat] ? null : names[seat], level: levels[seat] ?? null }),
    started_at: 1798000000000,
    updated_at: 1798000000000,
  };
}
