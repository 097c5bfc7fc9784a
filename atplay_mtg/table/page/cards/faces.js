// What is printed on the cards in sight, where that is more than they show.

let known = new Map();

/** `faces` is a frame's `details.faces`. */
export function learnFaces(faces) {
  known = new Map(Object.entries(faces));
}

const facesOf = (card) => known.get(card.identity?.name || card.id) ?? [];
const isShown = (card) => (face) => face.identity.name === card.identity?.name;

export const isSplit = (card) => card.identity?.name.includes(" // ");
export const printedFace = (card) => facesOf(card).find(isShown(card));

/** A card's back or its Adventure, or the front of a face-down card that I may look at. */
export const otherFaces = (card) => facesOf(card).filter((face) => !isShown(card)(face));
