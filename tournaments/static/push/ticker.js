// A hidden page's timers may run only once a minute. A worker's keep time.

setInterval(() => postMessage("tick"), 3000);
