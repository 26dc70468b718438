// Turns the web addresses in a user's note into links.

import { html } from "lit-html";

/** Matches an address, leaving out the punctuation after it and any unpaired bracket. */
const ADDRESS =
  /\b(https?:\/\/(?:[^\s<>"“”()]|\([^\s()]*\))*(?:[\p{L}\p{N}/=#_~-]|\([^\s()]*\)))/iu;

/** @type {(address: string) => Markup} */
function link(address) {
  try {
    // `href` spells out look-alike letters and invisible ones, so what shows is where it leads.
    const { href, username, password } = new URL(address);
    // https://school.example@other.example leads to the other.
    if (username || password) return address;
    return html`<a href=${href} target="_blank" rel="noopener noreferrer" dir="ltr">${href}</a>`;
  } catch {
    return address;
  }
}

/** @type {(text: string) => Markup} A user's text, with its http and https addresses as links. */
export const withLinks = (text) =>
  text.split(ADDRESS).map((part, at) => (at % 2 ? link(part) : part));
