// Keeping what is on the page current, and knowing when it is not.
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/index.js";
import { api, isOutage } from "./api.js";
import { query } from "./route.js";
import { write } from "./stored.js";

const RETRY_MS = 2000;
const WAIT_SECONDS = 15;
const failing = new Set(); // the steps whose last try failed; the banner shows while there are any

// Runs `step` again and again, until `stop` is called. A step returns the milliseconds to rest before the next one,
// and `wake` cuts that rest short. Only one step runs at a time, so on a slow network answers neither pile up nor
// overtake each other.
function repeat(step) {
  const stopper = new AbortController();
  let wake;
  function mark(isFailing) {
    if (isFailing) failing.add(step);
    else failing.delete(step);
    write("lost", failing.size > 0);
  }
  async function run() {
    while (!stopper.signal.aborted) {
      const woken = new Promise((resolve) => (wake = resolve));
      const rest = await step(stopper.signal).catch(() => null);
      if (stopper.signal.aborted) return;
      mark(rest === null);
      const timer = rest === Infinity ? null : setTimeout(wake, rest ?? RETRY_MS);
      await woken;
      clearTimeout(timer);
    }
  }
  function stop() {
    stopper.abort();
    wake();
    mark(false);
  }
  run();
  return { wake: () => wake(), stop };
}

// Reads `path`, and again when `stamp` changes or `every` milliseconds pass. It never gives another path's data.
export function useLive(path, { stamp, every = Infinity, wait } = {}) {
  const [answer, setAnswer] = useState({});
  const loop = useRef();
  useLayoutEffect(() => loop.current?.wake(), [stamp]);
  useLayoutEffect(() => {
    loop.current = repeat(async (signal) => {
      try {
        setAnswer({ path, data: await api(path, { signal, wait }) });
      } catch (error) {
        if (isOutage(error)) throw error;
        setAnswer({ path, error });
      }
      return every;
    });
    return loop.current.stop;
  }, [path]);
  const current = answer.path === path ? answer : {};
  return { ...current, reload: () => loop.current.wake() };
}

// Has the console's long poll follow this conversation while the component is shown.
export function useWatch(watch, conversation) {
  useEffect(() => {
    watch(conversation);
    return () => watch(undefined);
  }, [conversation]);
}

// One long poll tells of any change to the queue or to the conversation on the page.
export function useChanges(conversation) {
  const [changes, setChanges] = useState({ alerts: [] });
  useEffect(() => {
    let known = {};
    return repeat(async (signal) => {
      const asked = query({ conversation, queue: known.queue, version: known.version?.toString(), wait: WAIT_SECONDS });
      known = {}; // if this poll fails, the next one names no version, and so is answered at once
      known = await api(`staff/changes?${asked}`, { signal, wait: WAIT_SECONDS });
      setChanges(known);
      return 0;
    }).stop;
  }, [conversation]);
  return changes;
}
