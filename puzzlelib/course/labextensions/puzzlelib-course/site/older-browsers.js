// What anywidget and Pyodide use, and Safari lacks before 17.4. For the page and for each worker.

AbortSignal.any ??= (signals) => {
  const joint = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) joint.abort(signal.reason);
    signal.addEventListener("abort", () => joint.abort(signal.reason), { signal: joint.signal });
  }
  return joint.signal;
};

AbortSignal.timeout ??= (delay) => {
  const late = new AbortController();
  setTimeout(() => late.abort(new DOMException("Timed out", "TimeoutError")), delay);
  return late.signal;
};
