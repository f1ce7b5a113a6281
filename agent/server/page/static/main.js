import { token } from "./api.js";
import { askWho, offerSignOut, signOutWhenIdle } from "./signing.js";
import { followTheme } from "./theme.js";
import { work } from "./work.js";

followTheme();
if (token) {
  offerSignOut();
  signOutWhenIdle();
  work();
} else {
  askWho();
}
