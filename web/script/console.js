// The umpire's console. Its address is the umpire's link, with the name of a game after it or without.
import { one } from "../../templates/script/dom.js";
import { showGame } from "./game_page.js";
import { showHome } from "./home_page.js";

const names = location.pathname.split("/").filter(Boolean);
const home = `/${names.slice(0, 2).join("/")}`;
const main = one(document, "main", HTMLElement);
if (names.length > 2) showGame(main, home, `${home}/games/${names[3]}`);
else showHome(main, home);
