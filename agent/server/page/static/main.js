import { token } from "./api.js";
import { askWho, offerSignOut } from "./signing.js";
import { followTheme } from "./theme.js";
import { work } from "./work.js";

followTheme();
if (token) {
  offerSignOut();
  work();
} else {
  askWho();
}
