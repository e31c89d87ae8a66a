// Where the engine is, so that a reload opens there: the address names the screen, and the tab remembers its match.

const KEY = `moonkeep match ${new URL(".", location).pathname}`;
/** The parts of an address that open a match or the editor. */
const OPENING = ["game", "edit", "mod", "seed", "set", "index", "install", "try", "file", "line"];
let last = null;

/** The save that this tab's match would go on from, if the address is still the one that it was played at.
 * @returns {string | null} */
export function lastSave() {
  try {
    const { address, save } = JSON.parse(sessionStorage.getItem(KEY));
    return address === location.search ? save : null;
  } catch {
    // There is none, or the browser keeps nothing.
    return null;
  }
}

/** @param {Record<string, string>} opening */
function showInAddress(opening) {
  const address = new URL(location);
  for (const name of OPENING) address.searchParams.delete(name);
  for (const [name, value] of Object.entries(opening)) address.searchParams.set(name, value);
  history.replaceState(history.state, "", address);
}

/** Hears `Place` of the window's crate. @param {{screen: string, game?: string, open?: string, save?: string}} place */
export function notePlace({ screen, game, open, save }) {
  if (screen === "editor") showInAddress({ edit: game, mod: open });
  // An address that could not be opened stays, to be corrected.
  else if (last !== null && last !== screen) showInAddress({});
  last = screen;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ address: location.search, save: save ?? null }));
  } catch {
    // The page has said already that nothing is kept.
  }
}
