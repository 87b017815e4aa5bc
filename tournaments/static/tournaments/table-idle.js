// Opens the table's next game once one is called.

import { keepDoing, request } from "../scorekeeper/network.js";

keepDoing(async () => {
  // A redirect that is not followed has the status 0.
  const answer = await request(location.pathname, { redirect: "manual" });
  if (answer?.status === 0) location.reload();
}, 4000);
