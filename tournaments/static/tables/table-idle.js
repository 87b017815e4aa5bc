// Opens the table's next game once one is called, or the page that says why this card no longer works.

import { showNotices } from "../floor/notices.js";
import { parsePage, refusalIn } from "../web/forms/pages.js";
import { keepDoing, request } from "../web/network.js";

keepDoing(async () => {
  // A redirect that is not followed has the status 0.
  const answer = await request(location.pathname, { redirect: "manual" });
  if (!answer) return;
  const page = parsePage(answer.text);
  if (answer.status === 0 || refusalIn(page)) return location.reload();
  showNotices(page.getElementById("notices")?.innerHTML);
}, 4000);
