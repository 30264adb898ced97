// A device's people, and games that they have finished.

export const FAMILY = [
  { name: "Mum", face: "fox", colour: 0 },
  { name: "Nani", face: "turtle", colour: 1 },
  { name: "Mia", face: "unicorn", colour: 2 },
  { name: "Leo", face: "tiger", colour: 3 },
  { name: "Dad", face: "bear", colour: 4 },
].map((person, index) => ({ id: idOf(index + 1), ...person }));

export function idOf(number) {
  return number.toString(16).padStart(16, "0");
}

/** The first of them is "me". */
export function peopleSave(people = FAMILY) {
  return { save: 1, all: people, me: people[0].id, knows_old_games: true };
}

/** A game of three or four people, one roll long, that ends with them in this order. It has real dice, so it needs no secret. */
export function pastGame(number, ranking, endedAt) {
  const bySeat = (value) => [0, 1, 2, 3].map((seat) => (seat < ranking.length ? value(seat) : null));
  return {
    save: 3,
    format: 3,
    id: idOf(number),
    rules: { preset: "quick" },
    position: { pieces: bySeat((seat) => [55 - 9 * seat, 56]), turn: 0 },
    actions: [{ roll: 1 }, { move: 0 }],
    end: "finished",
    places: bySeat((seat) => seat + 1),
    commitment: null,
    secret: null,
    salts: ["", "", "", ""],
    players: bySeat((seat) => ({ name: ranking[seat].name, level: null, person: ranking[seat].id, face: ranking[seat].face })),
    started_at: endedAt,
    updated_at: endedAt,
  };
}

/** Stores the family with some months of games: Mia leads this one, Nani won the last, and Mum the one before. */
export async function storeFamily(phone, people = FAMILY) {
  const [mum, nani, mia, leo] = people;
  const now = new Date();
  const months = [[mia, mum, mia, nani, mia, mum], [nani, nani, leo], [mum]];
  const saves = { people: peopleSave(people) };
  for (const [back, winners] of months.entries()) {
    for (const winner of winners) {
      const number = Object.keys(saves).length + 100;
      const endedAt = back === 0 ? now.getTime() - number : new Date(now.getFullYear(), now.getMonth() - back, 15).getTime();
      saves[`past-${idOf(number)}`] = pastGame(number, [winner, ...[mum, nani, mia, leo].filter((other) => other !== winner)], endedAt);
    }
  }
  await phone.page.goto("/healthz");
  await phone.page.evaluate((saves) => Object.entries(saves).forEach(([key, save]) => (localStorage[`ludo:${key}`] = JSON.stringify(save))), saves);
}
