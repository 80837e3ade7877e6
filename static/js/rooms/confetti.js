/** A brief shower in the players' colours. */

import { allowsMotion, el } from "../web/dom.js";

const PIECES = 40;

/** @param {HTMLElement} card It is positioned. */
export function throwConfetti(card) {
  if (!allowsMotion()) return;
  const shower = el("div", { class: "confetti" });
  card.append(shower);
  for (let index = 0; index < PIECES; index++) {
    const piece = shower.appendChild(el("span", { "data-color": (index % 8) + 1 }));
    piece.style.left = `${Math.random() * 100}%`;
    const fall = `translateY(${card.offsetHeight}px) rotate(${Math.random() * 4 - 2}turn)`;
    piece.animate(
      { transform: ["none", fall], opacity: [1, 1, 0] },
      { duration: 1500 + Math.random() * 700, delay: Math.random() * 800, easing: "ease-in" },
    );
  }
  setTimeout(() => shower.remove(), 3000);
}
