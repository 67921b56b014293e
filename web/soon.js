// Runs Python's next slice of work once taps and frames have had their turn.
// A timer won't do: browsers put 4 ms between chained ones, which is as long as a slice.

const waiting = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => waiting.shift()();

function byMessage(task) {
  waiting.push(task);
  channel.port2.postMessage(null);
}

// The promise is kept from Python, which would swallow the error of a task that fails.
const byScheduler = (task) => void scheduler.postTask(task, { priority: "background" });

// Safari has no scheduler, and Chromium lets messages hold up its frames.
window.runSoon = window.scheduler ? byScheduler : byMessage;
